import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { serveFolder } from "../cli/commands/serve.ts";
import { saved, scratch } from "./support.ts";

mkdirSync(join(scratch, "site"));
saved("site/index.html", "inside");
saved("site-notes.txt", "outside");
const beside = saved("notes.txt", "outside");
const server = await serveFolder(join(scratch, "site"), 0);
afterAll(() => server.close());

/** The path goes as it is written, where fetch() would tidy it. */
async function request(path) {
  const [response] = await once(
    get({ host: "127.0.0.1", port: server.address().port, path, agent: false }),
    "response",
  );
  return [response.statusCode, await text(response)];
}

test("the server listens on loopback alone", () => {
  expect(server.address().address).toBe("127.0.0.1");
});

test.each([
  "/../notes.txt",
  "/../site-notes.txt",
  "/%2e%2e/notes.txt",
  "/..%2fnotes.txt",
  "/..\\notes.txt",
  "/index.html/../../notes.txt",
  `/${beside}`,
  "/%",
  "/%00",
])("it serves its folder, and nothing for path %#", async (path) => {
  expect(await request(path)).toEqual([404, ""]);
  expect(await request("/")).toEqual([200, "inside"]);
});
