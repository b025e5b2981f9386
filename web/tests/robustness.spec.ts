import { expect, test } from "./app.ts";

const routeCosts = (app) => app.section("Squads").locator(".figure");

const FAULTS = {
  "It failed with": () =>
    setTimeout(() => {
      throw new Error("A fault for the test");
    }),
  "It ran out of memory": () => {
    globalThis.createImageBitmap = () => Promise.reject(new WebAssembly.RuntimeError("Aborted(OOM)"));
  },
};

for (const [cause, fault] of Object.entries(FAULTS)) {
  test(`the engine restarts with the scene intact, and says: ${cause}`, async ({ app, page }) => {
    const cell = await app.locate();
    await app.drag(cell(45, 20), cell(45, 56));
    await expect(routeCosts(app).nth(2)).not.toHaveText("60.8");
    const before = await app.scene();

    await page.workers()[0].evaluate(fault);
    await page.getByLabel("Flow arrows").check();
    await expect(page.getByRole("alert")).toContainText(cause);
    await app.button("Dismiss").click();
    expect((await app.scene()).map).toEqual(before.map);
    await app.button("Undo").click();
    await expect(routeCosts(app).nth(2)).toHaveText("60.8");
    app.problems = app.problems.filter((problem) => !problem.includes("A fault for the test"));
  });
}

test("a browser without WebAssembly SIMD gets a plain explanation", async ({ page }) => {
  // What such a browser does with the engine, it also does with bytes that are no module at all.
  await page
    .context()
    .route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm\x01\0\0\0\xff" }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("It needs a browser with WebAssembly SIMD");
});
