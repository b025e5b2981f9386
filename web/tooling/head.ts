// Tags for the head of the page.
import type { Plugin } from "vite";

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // A figure becomes a PNG by way of an image that the page makes itself.
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only the built site has one, since the development server injects styles. */
export const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

const DESCRIPTION =
  "Draw a wall and watch every squad find a new way. Distance fields, A* and whole colonies, on your own maps and rules.";

/** What a forum or a chat shows for a pasted link. Most of them need the picture's full address. */
export const linkPreview: Plugin = {
  name: "link-preview",
  transformIndexHtml() {
    const site = process.env.WAYFIELD_PUBLIC_URL?.replace(/\/(index\.html)?$/, "");
    const properties = {
      "og:type": "website",
      "og:title": "Wayfield, a pathfinding playground",
      "og:description": DESCRIPTION,
      "og:image": `${site || "."}/preview.jpg`,
      "og:image:alt": "A crowd streams round and across a lake, over a contoured distance field",
    };
    return [
      { name: "description", content: DESCRIPTION },
      { name: "twitter:card", content: "summary_large_image" },
      ...Object.entries(properties).map(([property, content]) => ({ property, content })),
    ].map((attrs) => ({ tag: "meta", attrs, injectTo: "head" }));
  },
};
