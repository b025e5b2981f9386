// Wayfield as others get it, each time in an empty folder outside the checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import esbuild from "esbuild";
import { build, createServer, preview } from "vite";
import webpack from "webpack";
import { ROOT } from "../../toolchain/shell.ts";
import { withCcache } from "../../toolchain/tools.ts";

const scratch = mkdtempSync(join(tmpdir(), "wayfield-users-"));
test.afterAll(() => rmSync(scratch, { recursive: true }));

// As a user's shell has it, without what the npm script that started this has set.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|FORCE_COLOR)/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

function projectWith(source) {
  const folder = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", source);
  return folder;
}

const blocksIn = (file, language) =>
  [...readFileSync(join(ROOT, file), "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(
    ([, code]) => code,
  );
// The recipes of the API's page are one program.
const SAMPLES = [...blocksIn("README.md", "js"), blocksIn("docs/api.md", "js").join("\n")];
/** A sample says in a comment what each of its lines prints. */
const printedBy = (sample) => [...sample.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, text]) => text);

function expectSamplesRun(project) {
  expect(SAMPLES).toHaveLength(2);
  for (const sample of SAMPLES) {
    writeFileSync(join(project, "sample.js"), sample);
    expect(run(project, "node", "sample.js").trim().split("\n")).toEqual(printedBy(sample));
  }
}

async function expectPlayground(project, page) {
  const server = spawn(join(project, "node_modules/.bin/wayfield"), ["--port", "0", "--json"]);
  try {
    await page.goto(JSON.parse(await once(server.stdout, "data")).url);
    await expect(page.getByTestId("readout")).toHaveText(/tick [1-9]/, { timeout: 20_000 });
  } finally {
    server.kill();
  }
}

async function expectTowerDefence(page, url) {
  await page.goto(url);
  await expect(page.locator("output")).toHaveText(/\d{3}/, { timeout: 30_000 });
  for (const [x, y, answer] of [
    [25, 3, "Built."],
    [20, 0, "That would block the last way."],
    [25, 3, "Removed."],
  ]) {
    const size = (await page.locator("canvas").boundingBox()).width / 48;
    await page.locator("canvas").click({ position: { x: (x + 0.5) * size, y: (y + 0.5) * size } });
    await expect(page.locator("p").first()).toHaveText(answer);
  }
}

const IMPORT = 'import { loadWayfield } from "wayfield";';
/** It reads a graph and a level, whose readers load on demand and use other packages. */
const useOf = (load) => `${load}.then(async (wayfield) => {
  const graph = await wayfield.readGraph("digraph { a -> b [weight=3] }");
  const level = await wayfield.readMap(${JSON.stringify(
    '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">' +
      '<layer name="Walls" width="2" height="1"><data encoding="csv">0,1</data></layer></map>',
  )});
  const { cost } = wayfield.createMap(5, 1).path({ from: { x: 0, y: 0 }, to: { x: 4, y: 0 }, heuristic: "dx^2" });
  return [graph.nodes.join(""), level.get({ x: 1, y: 0 }), cost].join(" ");
}).catch((error) => error.message).then((text) => (document.body.textContent = text));`;

async function expectBundlersWork(project, page) {
  const write = (name, text) => writeFileSync(join(project, name), text);
  write(
    "plain.js",
    `import { loadWayfield } from "./node_modules/wayfield/wasm/dist/index.js";${useOf("loadWayfield()")}`,
  );
  write("bare.js", IMPORT + useOf("loadWayfield()"));
  write("given.js", `${IMPORT} import wasm from "wayfield/engine.wasm";${useOf("loadWayfield({ wasm })")}`);
  const common = { absWorkingDir: project, bundle: true, logLevel: "error" };
  await esbuild.build({ ...common, entryPoints: ["bare.js"], outfile: "esbuild-bare.js", format: "esm" });
  await esbuild.build({ ...common, entryPoints: ["given.js"], outfile: "esbuild.js", loader: { ".wasm": "file" } });
  const output = { path: project, filename: "webpack.js", publicPath: "/" };
  const stats = await promisify(webpack)({ context: project, mode: "none", entry: "./bare.js", output });
  expect([...stats.compilation.errors, ...stats.compilation.warnings]).toEqual([]);

  const server = await preview({ root: scratch, configFile: false, build: { outDir: project }, preview: { port: 0 } });
  for (const [script, text] of Object.entries({
    plain: "ab wall 40",
    webpack: "ab wall 40",
    esbuild: "ab wall 40",
    "esbuild-bare": /engine.wasm did not load.*loadWayfield\(\{ wasm/,
  })) {
    write(`${script}.html`, `<body><script type="module" src="${script}.js"></script>`);
    await page.goto(`${server.resolvedUrls.local[0]}${script}.html`);
    await expect(page.locator("body"), script).toHaveText(text, { timeout: 30_000 });
  }
  await server.close();
}

function expectHostIsLeftAlone(project) {
  cpSync(join(ROOT, "node_modules/jsep"), join(project, "node_modules/jsep"), { recursive: true });
  const script = `${IMPORT} import jsep from "jsep"; import { createRequire } from "node:module";
    const { name } = createRequire(process.cwd() + "/")("wayfield/package.json");
    (await loadWayfield()).createMap(2, 1).path({ from: { x: 0, y: 0 }, to: { x: 1, y: 0 }, heuristic: "dx^2" });
    console.log(name, jsep("a ^ b + c").operator);`;
  expect(run(project, "node", "--input-type=module", "--eval", script)).toBe("wayfield ^\n");
}

test("the packed file works in Node, in TypeScript, in bundlers, with none, and as a command", async ({ page }) => {
  const packed = run(ROOT, "npm", "pack", "--pack-destination", scratch).trim().split("\n").at(-1);
  const project = projectWith(join(scratch, packed));
  expectSamplesRun(project);
  await expectPlayground(project, page);
  await expectBundlersWork(project, page);
  expectHostIsLeftAlone(project);

  const commands = blocksIn("README.md", "sh").filter((block) => block.includes("npx wayfield"));
  expect(run(project, "sh", "-ec", commands.join("\n"))).toContain('"status":"found"');

  writeFileSync(join(project, "typed.ts"), `${SAMPLES[1]}\n// @ts-expect-error\nmap.set({ x: 0, y: 0 }, 7);`);
  const examples = join(project, "node_modules/wayfield/wasm/examples");
  cpSync(examples, project, { recursive: true });
  run(
    project,
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--allowImportingTsExtensions",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
    ...readdirSync(examples).map((game) => `${game}/main.ts`),
  );

  writeFileSync(join(project, "index.html"), '<script type="module" src="./sample.js"></script>');
  const config = { root: project, configFile: false, logLevel: "warn", server: { port: 0 }, preview: { port: 0 } };
  await build(config);
  for (const server of [await preview(config), await (await createServer(config)).listen()]) {
    const [tab, printed] = [await page.context().newPage(), []];
    tab.on("console", (message) => message.type() === "log" && printed.push(message.text()));
    await tab.goto(server.resolvedUrls.local[0]);
    await expect.poll(() => printed[0], { timeout: 30_000 }).toBe(printedBy(SAMPLES[1])[0]);
    await tab.close();
    await server.close();
  }

  const towers = { ...config, root: join(project, "towers") };
  await build(towers);
  const server = await preview(towers);
  await expectTowerDefence(page, server.resolvedUrls.local[0]);
  await server.close();
});

test("a git URL builds as it installs", async ({ page }) => {
  const project = projectWith(`git+file://${ROOT}`);
  expectSamplesRun(project);
  await expectPlayground(project, page);
});

for (const how of ["find_package", "add_subdirectory"]) {
  test(`a C++ project uses the core through ${how}`, () => {
    const folder = mkdtempSync(join(scratch, "cpp-"));
    if (how === "find_package") run(ROOT, "cmake", "--install", "build/native", "--prefix", folder);
    // A copy, as a submodule would be. Its paths are then the same in every run, as ccache needs.
    const source = join(folder, "wayfield");
    for (const part of ["CMakeLists.txt", "core"]) cpSync(join(ROOT, part), join(source, part), { recursive: true });
    const where = how === "find_package" ? `-DCMAKE_PREFIX_PATH=${folder}` : `-DWAYFIELD_SOURCE=${source}`;
    const cmake = (...args) =>
      execFileSync("cmake", args, { cwd: folder, env: withCcache(env, folder), stdio: "pipe" });
    cmake("-S", join(source, "core/tests/consumer"), "-B", "build", where);
    cmake("--build", "build", "--parallel", "2");
    expect(run(folder, "build/consumer")).toBe("48 48\n");
  });
}
