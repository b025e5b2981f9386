// The example games of wasm/examples, as pages of the site under games/.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { contentSecurityPolicy } from "./head.ts";

const FOLDER = "wasm/examples";
export const GAMES_PATH = "games";
export const GAME_PICTURE = "preview.webp";

/** For the gallery. A game is a folder with an index.html, whose head describes it, and a picture. */
export const gameIndex = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const page = readFileSync(`${FOLDER}/${name}/index.html`, "utf8");
    const [title, note] = [/<title>(.+)<\/title>/, /name="description"\s+content="(.+?)"/].map(
      (tag) => tag.exec(page)?.[1],
    );
    if (!title || !note) throw new Error(`${FOLDER}/${name}/index.html needs a title and a description.`);
    const address = `${GAMES_PATH}/${name}/`;
    return { name, title, note, address, picture: address + GAME_PICTURE };
  });

/** The games import the package by its name, as a user's copy of them does. */
const alias = { wayfield: resolve("wasm/src/api/index.ts") };

const siteLinks: Plugin = {
  name: "site-links",
  transformIndexHtml: () => [
    { tag: "link", attrs: { rel: "icon", href: "../../icon.svg" }, injectTo: "head" },
    {
      tag: "footer",
      children: 'Made with <a href="../../">Wayfield</a>. <a href="../../manual/api.html">Make your own game</a>.',
      injectTo: "body",
    },
  ],
};

/** They are built apart, so that the app's own files are the same with or without them. */
async function buildGames(): Promise<Rolldown.RolldownOutput["output"]> {
  const built = await build({
    configFile: false,
    root: FOLDER,
    base: "./",
    logLevel: "warn",
    resolve: { alias },
    plugins: [contentSecurityPolicy, siteLinks],
    build: {
      write: false,
      target: "es2023",
      assetsInlineLimit: 0,
      rolldownOptions: { input: gameIndex.map(({ name }) => resolve(FOLDER, name, "index.html")) },
    },
  });
  return (built as Rolldown.RolldownOutput).output;
}

export const games: Plugin = {
  name: "games",
  config: () => ({ resolve: { alias } }),
  async generateBundle() {
    for (const file of await buildGames()) {
      const source = file.type === "chunk" ? file.code : file.source;
      this.emitFile({ type: "asset", fileName: `${GAMES_PATH}/${file.fileName}`, source });
    }
    for (const { name, picture } of gameIndex)
      this.emitFile({ type: "asset", fileName: picture, source: readFileSync(`${FOLDER}/${name}/${GAME_PICTURE}`) });
  },
  configureServer(server) {
    server.middlewares.use(`/${GAMES_PATH}`, ({ url }, response) =>
      response.writeHead(302, { location: `/${FOLDER}${url}` }).end(),
    );
  },
};
