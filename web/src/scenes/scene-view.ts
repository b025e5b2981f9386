// A scene's view, to and from the signals that hold it: the camera, the clocks and the switches.
import type { SceneView } from "#wasm/scene/schema.ts";
import { activeView, focusPane, hoveredCell, hoveredState, view } from "../document/view.ts";
import { region } from "../stage/camera.ts";
import { buildClock } from "../stage/playback/build-clock.ts";
import { runClock } from "../stage/playback/run-clock.ts";
import { END, searchClock } from "../stage/playback/search-clock.ts";
import { takeTool } from "../stage/tools/settings.ts";
import { prefersStillness, usesTouch } from "../ui/device.ts";

export function currentView(): SceneView {
  const moment = searchClock.moment.value;
  // A search that is playing plays for whoever opens it, too.
  const held = !searchClock.playing.value && (activeView.value.plays === "search" || moment.expansion > 0);
  const build = buildClock.active.value ? { build: buildClock.moment.value ?? 0 } : {};
  return { ...view.value, camera: region.value, step: held ? moment : null, ...build };
}

export function showView({ camera, step, tick, build, ...shown }: SceneView): void {
  view.value = shown;
  region.value = camera;
  hoveredCell.value = hoveredState.value = null;
  focusPane(0);
  // A range is there to be pointed at. A finger cannot hover, so a tap has to ask about a cell, not wall it in.
  if (shown.range !== null || (activeView.value.plays === "search" && usesTouch())) takeTool("select");
  runClock.playing.value = tick === undefined && !prefersStillness();
  runClock.hurryTo.value = tick ?? shown.headStart ?? null;
  if (tick === undefined) runClock.sendWave();
  else runClock.wavefront.value = null;
  buildClock.show(build ?? null);
  // A link made at one step opens at that step.
  searchClock.reset(step ?? (prefersStillness() ? END : { expansion: 0, neighbours: null }));
  searchClock.playing.value = step === null && !prefersStillness();
}
