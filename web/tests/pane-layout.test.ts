import { expect, test } from "vitest";
import { layOut } from "../src/views/search/pane-layout.ts";

const DESKTOP = { width: 1084, height: 788 };
const PHONE = { width: 390, height: 560 };
const WIDE = { width: 96, height: 64 };
const TALL = { width: 30, height: 90 };

test("panes take the grid in which the map is largest", () => {
  const columns = (stage, map) => [1, 2, 3, 4].map((count) => layOut(count, stage, map).columns);
  expect(columns(DESKTOP, WIDE)).toEqual([1, 2, 2, 2]);
  expect(columns(DESKTOP, TALL)).toEqual([1, 2, 3, 4]);
  expect(columns(PHONE, WIDE)).toEqual([1, 1, 1, 2]);
  expect(columns(PHONE, TALL)).toEqual([1, 2, 2, 2]);
});

test("the guide takes a free place only if it is wide enough", () => {
  expect(
    [layOut(3, DESKTOP, WIDE), layOut(4, DESKTOP, WIDE), layOut(3, PHONE, TALL)].map(({ holdsGuide }) => holdsGuide),
  ).toEqual([true, false, false]);
});
