import { expect, test } from "./app.ts";

test("a free route follows the swimmer's speed, and is compared with the 8-way one", async ({ app, page }) => {
  await app.follow("lifeguard");
  const both = page.getByTestId("both-costs");
  await expect(both).toContainText(/Free [\d.]+.*8-way [\d.]+, [\d.]+% more/);
  const before = await both.textContent();

  await page.getByRole("link", { name: "Swimming speed" }).click();
  const speed = page.getByRole("slider", { name: "Swimming speed" });
  await expect(speed).toBeFocused();
  await speed.fill("-30");
  await expect(both).not.toHaveText(before);
  const [, stepped] = (await both.textContent()).match(/8-way ([\d.]+),/);

  await page.getByRole("switch", { name: "Step through the field's build" }).click();
  await app.button("Use 8-way moves").click();
  await expect(page.getByTestId("buckets")).toBeVisible();
  await expect(both).toBeHidden();
  await expect(app.section("Squads · route cost").getByTestId("figure")).toHaveText(stepped);
});

test("Two doors shows its jams, and a trial compares Avoid jams on and off", async ({ app, page }) => {
  await app.follow("two-doors");
  await expect(page.getByTestId("legend")).toContainText("Jam");
  await app.button("Edit Crowd").click();
  await app.button("Time it with and without Avoid jams").click();
  const rows = app.section("Time trials").getByRole("listitem");
  await expect(rows).toHaveText([/saves (2[5-9]|[34]\d)% of the time.*Avoid jams on/, /Avoid jams off/]);

  await page.getByRole("link", { name: "Avoid jams" }).click();
  const control = page.getByRole("switch", { name: "Avoid jams" });
  await expect(control).toBeChecked();
  await control.click();
  expect((await app.scene()).traffic.avoidJams).toBe(false);
});
