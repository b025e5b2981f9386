// The tour, taken by someone who does what each note says before pressing Next.
import { SOLUTIONS } from "../../wasm/tests/solutions.ts";
import { example, expect, PHONE, test, touchscreen } from "./app.ts";

const SCREENS = { desktop: {}, phone: { ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 1 } };

// Runs then open paused, and searches at their end.
test.use({ opening: null, contextOptions: { reducedMotion: "reduce" } });

for (const [screen, options] of Object.entries(SCREENS)) {
  const phone = screen === "phone";

  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("each note of the tour can be followed, and shows what it claims", async ({ app, page }) => {
      const touch = phone && (await touchscreen(page));
      const costs = (phone ? app.section("Key") : app.section("Squads")).getByTestId("figure");
      const cells = async (name) => app.locate(await example(name));
      const upright = phone ? "-upright" : "";

      /** Fails if anything covers the map where it starts. */
      async function stroke(from, to = from) {
        expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.tagName, from)).toBe("CANVAS");
        if (!touch) return app.drag(from, to);
        await touch("touchStart", { x: from[0], y: from[1] });
        if (to !== from) await touch("touchMove", { x: to[0], y: to[1] });
        await touch("touchEnd");
      }

      async function expectAllToChange(figures, count, act) {
        await expect(figures).toHaveText(Array(count).fill(/\d/));
        const before = await figures.allTextContents();
        await act();
        for (const [index, text] of before.entries()) await expect(figures.nth(index)).not.toHaveText(text);
      }

      async function next(title) {
        await app.button("Next").click();
        await expect(page).toHaveTitle(`${title} · Wayfield`);
      }

      await test.step("a wall across the gate turns all three squads", async () => {
        await page.keyboard.press("h");
        await page.getByRole("link", { name: "Draw a wall across the gate" }).click();
        if (phone) await page.getByRole("button", { name: "Tools: Wall", expanded: true }).click();
        await expectAllToChange(costs, 3, async () => {
          const at = await cells(`round-the-lake${upright}`);
          await (phone ? stroke(at(36, 22), at(46, 22)) : stroke(at(77, 36), at(77, 46)));
        });
      });

      await test.step("a wall turns the ten thousand", async () => {
        await next("Ten thousand units");
        await expectAllToChange(costs, 3, async () => {
          const at = await cells("ten-thousand");
          await stroke(at(144, 30), at(144, 190));
        });
      });

      await test.step("dragging the goal changes all four searches", async () => {
        await next("Four ways round a lake");
        const scene = await example("four-ways");
        const results = page.getByRole("main").getByText(/^cost \d/);
        await expectAllToChange(results, 4, async () => {
          const at = await app.locate(scene, app.map.last());
          const { x, y } = scene.goals[0].at;
          await stroke(at(x, y), at(x, y - 12));
        });
      });

      await test.step("at the usual cost the tanks take the forest, in sight beside the table", async () => {
        await next("Combined arms");
        await expect(costs).toHaveText(Array(4).fill(/\d/));
        const before = Number(await costs.nth(1).textContent());
        await page.getByRole("link", { name: "Terrain and units" }).click();
        await page.getByLabel("Forest for Tank").click();
        await app.button("Usual cost").click();
        const [map, table] = [await app.map.boundingBox(), await app.section("Terrain and units").boundingBox()];
        expect(map.x + map.width <= table.x + 1 || map.y + map.height <= table.y + 1).toBe(true);
        expect(Math.min(map.width, map.height)).toBeGreaterThan(240);
        if (phone) await app.button("Close the table").click();
        await expect.poll(async () => Number(await costs.nth(1).textContent())).toBeLessThan(before);
      });

      await test.step("a worker tells its job", async () => {
        await next("A living colony");
        await expect(app.section("Terrain and units")).toBeHidden();
        const scene = await example(`colony${upright}`);
        const { x, y } = scene.squads[0].at;
        await expect(page.getByTestId("announcer")).toContainText("Team 1: 0 deliveries");
        await stroke((await app.locate(scene))(x, y));
        await expect(page.getByText(/^Worker \d+ · /).filter({ visible: true })).toBeVisible();
        if (phone) await app.button("Close the answer").click();
      });

      for (const [level, name] of ["ruins", "bridges", "the lake"].entries()) {
        await test.step(`walls make the way longer: ${name}`, async () => {
          await next(`The longest way: ${name}`);
          await expect(app.section("Score")).toContainText("20 walls left");
          const { x, y } = SOLUTIONS[level][0];
          await stroke((await cells(`challenge-${level + 1}`))(x, y));
          await expect(app.section("Score")).toContainText("19 walls left");
        });
      }

      await expect(page.getByText("This is the end of the tour.")).toBeInViewport();
      await expect(app.button("More examples")).toBeInViewport({ ratio: 1 });
    });

    test("bold words open a control that is folded away", async ({ app, page }) => {
      await app.follow("horizon");
      await page.getByRole("link", { name: "Classic 8-bit fields" }).click();
      const control = page.getByRole("switch", { name: "Classic 8-bit fields" });
      await expect(control).toBeInViewport({ ratio: 1 });
      await expect(control).toBeFocused();
    });
  });
}

test("the keyboard stays on Next to the end of the tour, and Back retraces it", async ({ app, page }) => {
  const titles = [await page.title()];
  await app.button("Next").focus();
  for (let stop = 1; stop < 8; stop++) {
    await expect(app.button("Next")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page).not.toHaveTitle(titles.at(-1));
    titles.push(await page.title());
  }
  await expect(app.button("More examples")).toBeFocused();
  for (const title of titles.toReversed().slice(1)) {
    await page.goBack();
    await expect(page).toHaveTitle(title);
  }
});
