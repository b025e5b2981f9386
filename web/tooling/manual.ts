// The pages of docs/, as part of the site.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import MarkdownIt, { type Token } from "markdown-it";
import type { Plugin } from "vite";

const markdown = new MarkdownIt();
const { escapeHtml } = markdown.utils;

interface Page {
  name: string;
  title: string;
}

/** The README's table gives their order and short titles. */
function listPages(): Page[] {
  const [, table = ""] = readFileSync("README.md", "utf8").split("## Manual");
  const links = table.matchAll(/\[(.+?)\]\(docs\/([\w-]+)\.md\)/g);
  return Array.from(links, ([, title = "", name = ""]) => ({ name, title }));
}

/** As GitHub makes them, so that one link works in both places. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

/** Null for a source file, unless the build knows where the source is. */
function addressOf(href: string): string | null {
  if (!href.startsWith("../")) return href.replace(/^([\w-]+)\.md/, "$1.html");
  const source = process.env.WAYFIELD_PUBLIC_SOURCE;
  return source ? `${source.replace(/\/$/, "")}/blob/HEAD/${posix.join("docs", href)}` : null;
}

function pointLinksAtSite(inline: Token[]): void {
  for (const link of inline.filter(({ type }) => type === "link_open")) {
    const address = addressOf(String(link.attrGet("href")));
    link.attrs = address === null ? null : [["href", address]];
  }
}

function renderBody(text: string): string {
  const tokens = markdown.parse(text, {});
  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open") token.attrSet("id", anchorOf(tokens[index + 1]?.content ?? ""));
    // These scroll sideways on a phone, so a keyboard must be able to reach them.
    if (token.type === "table_open" || token.type === "fence") token.attrSet("tabindex", "0");
    pointLinksAtSite(token.children ?? []);
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

function renderPage(page: Page, pages: Page[]): string {
  const links = pages.map(
    ({ name, title }) =>
      `<a href="${name}.html"${name === page.name ? ' aria-current="page"' : ""}>${escapeHtml(title)}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(page.title)} · Wayfield</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="manual.css">
<nav aria-label="Manual"><a class="home" href="../">Wayfield</a>${links.join("")}</nav>
<main>${renderBody(readFileSync(`docs/${page.name}.md`, "utf8"))}</main>
</html>`;
}

function renderManual(): Map<string, string> {
  const pages = listPages();
  return new Map([
    ["manual/manual.css", readFileSync("web/tooling/manual.css", "utf8")],
    ...pages.map((page) => [`manual/${page.name}.html`, renderPage(page, pages)] as const),
  ]);
}

export const manual: Plugin = {
  name: "manual",
  generateBundle() {
    for (const [fileName, source] of renderManual()) this.emitFile({ type: "asset", fileName, source });
  },
  configureServer(server) {
    server.middlewares.use("/manual", ({ url = "" }, response, next) => {
      const file = renderManual().get(`manual${url}`);
      if (file === undefined) return next();
      response.setHeader("Content-Type", url.endsWith(".css") ? "text/css" : "text/html").end(file);
    });
  },
};
