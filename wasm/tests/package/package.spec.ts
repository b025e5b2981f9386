// Wayfield as others get it, each time in an empty folder outside the checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { ROOT } from "../../toolchain/shell.ts";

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
    await expect(page.locator(".readout")).toHaveText(/tick [1-9]/, { timeout: 20_000 });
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
    await page.locator("canvas").click({ position: { x: 16 * x + 8, y: 16 * y + 8 } });
    await expect(page.locator("p").first()).toHaveText(answer);
  }
}

test("the packed file works in Node, in TypeScript, in Vite and as a command", async ({ page }) => {
  const packed = run(ROOT, "npm", "pack", "--pack-destination", scratch).trim().split("\n").at(-1);
  const project = projectWith(join(scratch, packed));
  expectSamplesRun(project);
  await expectPlayground(project, page);

  const commands = blocksIn("README.md", "sh").filter((block) => block.includes("npx wayfield"));
  expect(run(project, "sh", "-ec", commands.join("\n"))).toContain('"status":"found"');

  writeFileSync(join(project, "typed.ts"), `${SAMPLES[1]}\n// @ts-expect-error\nmap.set({ x: 0, y: 0 }, 7);`);
  cpSync(join(project, "node_modules/wayfield/wasm/examples/towers"), join(project, "towers"), { recursive: true });
  run(
    project,
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
    "towers/main.ts",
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
    const where = how === "find_package" ? `-DCMAKE_PREFIX_PATH=${folder}` : `-DWAYFIELD_SOURCE=${ROOT}`;
    run(folder, "cmake", "-S", join(ROOT, "core/tests/consumer"), "-B", "build", where);
    run(folder, "cmake", "--build", "build", "--parallel", "2");
    expect(run(folder, "build/consumer")).toBe("48 48\n");
  });
}
