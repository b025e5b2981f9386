// Keys that are pressed faster than the worker answers.
import { expect, test, vi } from "vitest";
import { runClock } from "../src/stage/playback/run-clock.ts";

vi.mock("../src/engine/engine.ts", () => ({ engine: { invalidate() {} } }));

/** The tick at which a run rests after `press`, from tick 50 of 100. As in the worker, a seek leaves no room for ticks. */
function tickAfter(press) {
  const run = { tick: 50, earliest: 0, furthest: 100 };
  const frame = () => {
    const { seek, ticks } = runClock.advance(16);
    run.tick = seek ?? run.tick + ticks;
    run.furthest = Math.max(run.furthest, run.tick);
    runClock.observe(run);
  };
  runClock.forget();
  runClock.observe(run);
  press();
  for (const _ of [1, 2, 3]) frame();
  return run.tick;
}

test.each([
  [[-1, 1], 50],
  [[1, -1], 50],
  [[-1, 1, 1], 51],
  [[-1, -1, 1, -1], 48],
])("steps of %j within one frame all count", (steps, tick) => {
  expect(tickAfter(() => steps.map((direction) => runClock.step(direction)))).toBe(tick);
});

test("a tick that one frame had no time for is run by the next, but a slow run builds up no debt", () => {
  const run = { tick: 0, earliest: 0, furthest: 0 };
  const frame = (elapsedMs, most) => {
    const { ticks } = runClock.advance(elapsedMs);
    run.tick += Math.min(ticks, most);
    runClock.observe(run);
    return ticks;
  };
  runClock.forget();
  runClock.playing.value = true;
  for (let pair = 0; pair < 10; pair++) for (const ms of [80, 0.001]) frame(ms, 1);
  expect(run.tick).toBeGreaterThanOrEqual(20);
  for (let slow = 0; slow < 10; slow++) frame(200, 1);
  expect(frame(0.001, 100)).toBeLessThanOrEqual(3);
  runClock.playing.value = false;
});

test("a step straight after a skip to the end goes past it", () => {
  const press = () => {
    runClock.seek(Number.POSITIVE_INFINITY);
    runClock.step(1);
  };
  expect(tickAfter(press)).toBe(101);
});
