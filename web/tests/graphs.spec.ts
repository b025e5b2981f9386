import { expect, PHONE, test, touchscreen } from "./app.ts";

const EXAM = "S -> A 1\nS -> B 2.5\nA - B 0.5\nB -> G 3\nh S 4\nh A 3.5\nh B 1\nh G 0\n";
const caption = (page) => page.getByTestId("caption").first();
const verdict = (page) => page.getByRole("status", { name: "Verdict on the heuristic" });
const text = (page) => page.getByLabel("The graph as text");

async function middleOf(page, name) {
  const { x, y, width, height } = await page.locator(`main [data-node="${name}"] circle`).last().boundingBox();
  return [x + width / 2, y + height / 2];
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a graph is opened, judged, typed in, dragged, drawn on and shared", async ({ app, page }) => {
  await app.open("exam.txt", EXAM);
  await expect(caption(page)).toContainText("cost 4.5 · optimal");
  await expect(page.locator('main [data-node="A"]')).toContainText("1+3.5=4.5");
  await expect(verdict(page)).toContainText("A to B costs 0.5, but h falls from 3.5 to 1");

  await text(page).fill(`${EXAM}A -> G -1 # check this`);
  for (const problem of ["8-puzzle", "Graph"]) await app.button(problem).click();
  await expect(text(page)).toHaveValue(`${EXAM}A -> G -1 # check this`);
  await expect(page.getByRole("alert")).toContainText("Line 9: the cost -1 is negative.");
  await text(page).fill(`${EXAM}A -> G 1`);
  await expect(verdict(page)).toContainText("h(A) = 3.5, but its true cost is 1");

  const [before, other] = [await middleOf(page, "A"), await middleOf(page, "B")];
  await app.drag(before, [before[0] + 40, before[1]]);
  await expect.poll(async () => Math.abs((await middleOf(page, "A"))[0] - before[0] - 40)).toBeLessThan(3);
  expect(await middleOf(page, "B")).toEqual(other);

  await app.button("Draw").click();
  await app.drag(await middleOf(page, "S"), await middleOf(page, "G"));
  await app.type("Cost", 0.25);
  await expect(caption(page)).toContainText("cost 0.25");
  await expect(text(page)).toHaveValue(/S - G 0.25/);
  await app.expectAccessible();
  expect((await app.scene()).search.graph.edges).toHaveLength(6);
  await app.button("Undo").click();
  await app.button("Undo").click();
  await expect(text(page)).not.toHaveValue(/S - G/);
});

test("the page works while a large graph is laid out, and a new cost moves no node", async ({ app, page }) => {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/layout-worker/, (route) => held.then(() => route.continue()));
  const chain = Array.from({ length: 120 }, (_, at) => `n${at} - n${at + 1} 1\n`).join("");
  await app.open("chain.txt", `${chain}start n0\ngoal n120\n`);
  await expect(page.getByText("Laying out 121 nodes")).toBeVisible();
  await expect(caption(page)).toContainText("cost 120");
  await text(page).fill(`${chain}n120 - end 1\nstart n0\ngoal end\n`);
  await expect(page.getByText("Laying out 122 nodes")).toBeVisible();
  await app.button("Figure and table").click();
  await expect(page.getByText("The figure follows")).toBeVisible();

  release();
  await expect(page.locator("dialog [data-node]")).toHaveCount(122);
  await page.keyboard.press("Escape");
  const before = await middleOf(page, "end");
  await page.context().route(/layout-worker/, (route) => route.abort());
  await text(page).fill(`${chain}n120 - end 5\nstart n0\ngoal end\n`);
  await expect(caption(page)).toContainText("cost 125");
  expect(await middleOf(page, "end")).toEqual(before);
});

test("a double tap on the right node is one right answer, and the figure of the start marks no fault", async ({
  app,
  page,
}) => {
  await app.open("exam.txt", EXAM);
  await expect(caption(page)).toContainText("cost 4.5");
  await page.getByLabel("Let me predict").check();
  await expect(caption(page)).toContainText("0 expanded");
  const start = await middleOf(page, "S");
  await page.mouse.click(...start);
  await expect(caption(page)).toContainText("1 expanded");
  await page.mouse.click(...start);
  await page.mouse.dblclick(...(await middleOf(page, "B")));
  await expect(caption(page)).toContainText("2 expanded");
  await expect(app.section("Predict")).toContainText(/2 of 2 right.*Right For B/);

  await app.button("Figure and table").click();
  await expect(page.getByRole("dialog")).toContainText("Inconsistent");
  await app.choose("Moment", "At the start");
  await expect(page.getByRole("dialog")).toContainText("A*, at the start");
  await expect(page.getByRole("dialog")).not.toContainText("Inconsistent");
});

const apart = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);

test("the wheel zooms a graph about the pointer", async ({ app, page }) => {
  await app.open("exam.txt", EXAM);
  await expect(caption(page)).toContainText("cost 4.5");
  const [a, b] = [await middleOf(page, "A"), await middleOf(page, "B")];
  await page.mouse.move(...a);
  await page.mouse.wheel(0, -350);
  await expect.poll(async () => apart(await middleOf(page, "B"), a)).toBeGreaterThan(1.8 * apart(a, b));
  expect(apart(await middleOf(page, "A"), a)).toBeLessThan(10);
  await page.mouse.wheel(0, 2000);
  await expect.poll(() => middleOf(page, "B")).toEqual(b);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a graph without a note is not given the map's advice to drag the goal", async ({ app, page }) => {
    await app.open("exam.txt", EXAM);
    await expect(caption(page)).toContainText("cost 4.5");
    await expect(page.locator("[aria-label=Note] [data-testid=note] b")).toHaveText("Step forward");
  });

  test("a pinch zooms a graph, and puts back the node that its first finger moved", async ({ app, page }) => {
    await app.open("exam.txt", EXAM);
    await expect(caption(page)).toContainText("cost 4.5");
    const { graph } = (await app.scene()).search;
    const [a, b] = [await middleOf(page, "A"), await middleOf(page, "B")];
    const send = await touchscreen(page);
    const touch = (type, ...offsets) => send(type, ...offsets.map((offset) => ({ x: a[0] + offset, y: a[1] })));
    await touch("touchStart", 0);
    await touch("touchMove", -20);
    await touch("touchStart", -20, 20);
    await touch("touchMove", -40, 40);
    await touch("touchEnd");
    await expect.poll(async () => apart(await middleOf(page, "B"), a)).toBeGreaterThan(1.8 * apart(a, b));
    expect(apart(await middleOf(page, "A"), a)).toBeLessThan(10);
    expect((await app.scene()).search.graph).toEqual(graph);
  });
});

test("a formula is judged as it is typed, and its search is saved as a figure", async ({ app, page }) => {
  await app.openMap("yard.txt", "S.3..\n.#3..\n....G");
  await app.button("Search").click();
  await app.choose("Heuristic", "Your own");
  await expect(verdict(page)).toContainText("Admissible on this mapConsistent");
  await app.type("Formula", "dx + dz");
  await expect(page.locator("mark")).toHaveText("d");
  await app.type("Formula", "dx - 2");
  await expect(verdict(page)).toContainText("-1, which is negative, at 3, 0");
  await app.type("Formula", "2 * dx");
  await expect(verdict(page)).toContainText("At 0, 2, h is 8, but the true cost is 4");

  await app.button("Figure and table").click();
  const svg = String(await app.download("SVG"));
  expect(svg).toContain(">cost 3<");
  expect(svg).not.toMatch(/>\d+\.0</);
  await app.choose("Scale of the PNG", "PNG at 3×");
  expect((await app.download("PNG")).readUInt32BE(16)).toBe(3 * Number(/width="(\d+)"/.exec(svg)[1]));
  expect(String(await app.download("CSV"))).toContain('1,"[0, 0]",0,8,8,"[1, 0]: 7, [0, 1]: 9"');
  await app.expectAccessible();
});

test("markup in a node's name stays text in a figure", async ({ app, page }) => {
  await app.open("marked.txt", '"<script>x</script>" -> "A & B" 2');
  await expect(caption(page)).toContainText("cost 2");
  await app.button("Figure and table").click();
  const svg = String(await app.download("SVG"));
  expect(svg).toContain("&lt;script&gt;x&lt;/script&gt;</tspan>");
  expect(svg).toContain("A &amp; B</tspan>");
  expect(svg).not.toContain("<script");
});
