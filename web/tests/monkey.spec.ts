// Seeded random use of everything on screen. WAYFIELD_ACTIONS sets how many actions.
import { expect, PHONE, test } from "./app.ts";

const ACTIONS = Number(process.env.WAYFIELD_ACTIONS ?? 300);
/** The timeline's 128 MB, the fields' 96 MB, and the engine's own. No scene here needs a large trace. */
const ENGINE_BUDGET = 320 * 2 ** 20;
const PAGE_BUDGET = 64 * 2 ** 20;

/** Runs in the page. It leaves alone only what would leave the page or open the system's own dialogs. */
async function act({ seed, count }) {
  let state = seed;
  const random = (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = (items) => items[random(items.length)];
  const usable = (selector) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility() && !element.disabled);
  };
  const set = (control, value) => {
    if (!control) return;
    control.value = value;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  };
  // Made-up pointers cannot be captured.
  Element.prototype.setPointerCapture = () => {};

  const drag = () => {
    const map = pick(usable("[role=application], [data-pane] section > svg"));
    if (!map) return;
    const box = map.getBoundingClientRect();
    for (const type of ["pointerdown", "pointermove", "pointermove", random(5) ? "pointerup" : "pointercancel"]) {
      const place = { clientX: box.left + random(box.width), clientY: box.top + random(box.height) };
      map.dispatchEvent(new PointerEvent(type, { ...place, pointerId: 1, pointerType: "mouse", bubbles: true }));
    }
  };
  const click = () => {
    const leaves = /^(Open$|Choose( files)?$|Run|Export|Save|Share|Present)/;
    pick(
      usable("button, summary, [type=checkbox]").filter(
        (button) => !leaves.test(button.ariaLabel ?? button.textContent),
      ),
    )?.click();
  };
  const actions = [
    ...[drag, drag, drag, click, click, click, click],
    () => set(...[pick(usable("select"))].flatMap((menu) => [menu, random(menu?.options.length ?? 0)])),
    () => set(pick(usable("[type=number]")), pick(["0", "1", "2", "7", "40", "-3", "2.5", ""])),
    () =>
      set(
        pick(usable('[aria-label="Terrain and units"] [type=text]')),
        pick(["x", "0.1", "3", "9", "10", "", "<b>", "wall"]),
      ),
    () => set(...[pick(usable("[type=range]"))].flatMap((slider) => [slider, random(Number(slider?.max))])),
    () =>
      pick(usable("[role=application]"))?.dispatchEvent(
        new WheelEvent("wheel", { deltaY: random(900) - 450, clientX: 500, clientY: 400 }),
      ),
    () => dispatchEvent(new KeyboardEvent("keydown", { key: pick(["z", "z", "y", "c", "x"]), ctrlKey: true })),
    () =>
      dispatchEvent(
        new KeyboardEvent("keydown", { key: pick([" ", ",", ".", "Home", "End", "Delete", "0", "ArrowLeft", "t"]) }),
      ),
    () => document.querySelector("dialog[open]")?.close(),
  ];
  for (let done = 0; done < count; done++) {
    pick(actions)();
    await new Promise((resume) => (random(2) ? requestAnimationFrame(resume) : setTimeout(resume)));
  }
}

/** Each stretch of actions begins from one of these, and goes wherever the actions lead. */
const BEGINNINGS = ["swim-or-walk", "challenge-1", "lesson-astar", "romania", "two-doors", "skirmish", "colony"];

for (const [device, options, share] of [
  ["desktop", {}, 2 / 3],
  ["phone", PHONE, 1 / 3],
]) {
  test.describe(`on a ${device}`, () => {
    test.use(options);
    const actions = Math.round(ACTIONS * share);

    test(`${actions} random actions end with no error, and within the memory budgets`, async ({
      app,
      page,
      context,
    }) => {
      test.setTimeout(60_000 + actions * 200);
      await page.evaluate(() => {
        globalThis.errorsShown = new Set();
        const note = () => {
          for (const toast of document.querySelectorAll("[data-testid=toast][role=alert]"))
            errorsShown.add(toast.textContent);
        };
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
      });
      let seed = Number(process.env.WAYFIELD_SEED ?? 1);
      const wander = async () => {
        await page.evaluate(act, { seed: seed++, count: Math.ceil(actions / (BEGINNINGS.length + 1)) });
        await page.evaluate(() => document.querySelector("dialog[open]")?.close());
      };

      // A game's own rules are too many clicks away to be found by chance.
      await app.follow("portals");
      await page.keyboard.press("t");
      await app.choose("Start from", "Combined arms");
      await app.section("Terrain and units").getByRole("button", { name: "Tank", exact: true }).click();
      await app.button("Add a squad of it").click();
      await wander();
      for (const example of BEGINNINGS) {
        await app.follow(example);
        await wander();
      }

      // A dialog whose code was still loading opens after the last action.
      await page.addLocatorHandler(page.locator("dialog[open]").filter({ hasNotText: "Link copied" }), (late) =>
        late.evaluate((dialog) => dialog.close()),
      );
      // So does a scene that was still being read, and that cancels a link under way. Any failure of one is shown.
      await expect(() => app.scene()).toPass({ timeout: 50_000 });
      expect(await page.evaluate(() => [...errorsShown])).toEqual([]);
      const devtools = await context.newCDPSession(page);
      await devtools.send("HeapProfiler.collectGarbage");
      expect((await devtools.send("Runtime.getHeapUsage")).usedSize).toBeLessThan(PAGE_BUDGET);
      expect(await page.workers()[0].evaluate(() => globalThis.engineBytes())).toBeLessThan(ENGINE_BUDGET);
    });
  });
}
