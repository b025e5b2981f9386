// Opens what the preview shows: as a new scene, or in place of the map of the scene that came from the file.
import { PROBLEM_FACTS } from "#wasm/scene/problems.ts";
import { attempt } from "../../document/current.ts";
import { hoveredCell } from "../../document/view.ts";
import { withReader } from "../../engine/reader.ts";
import { inPresentView, openRecent, openScene, sceneOf } from "../../scenes/scenes.ts";
import { showError } from "../../ui/toasts.ts";
import type { LevelRequest, Update } from "../../worker/protocol.ts";
import type { Earlier } from "./earlier.ts";

function openAsNew(request: LevelRequest): Promise<boolean> {
  const { mapping, header, width, answers = {} } = request.choices;
  const edited = mapping.length + Object.keys(answers).length > 0 || !!header || !!width || !!request.earlier;
  const read = async () => {
    const { scene } = await withReader((reader) => reader.sceneOfFile(request));
    return PROBLEM_FACTS[scene.search.problem].onMap ? inPresentView(scene) : scene;
  };
  return openScene(request.name, read, { edited });
}

/** It is one edit. If the scene has been drawn on since the preview, that scene is left as it is for a new one. */
async function updateOpenScene(request: LevelRequest): Promise<boolean> {
  const drawnOn = await attempt(async (open) => {
    const earlier = sceneOf(open.drawing);
    const { scene, update } = await withReader((reader) => reader.sceneOfFile({ ...request, earlier }));
    if (!update || update.losesDrawing) return earlier;
    const { view: _view, ...drawing } = scene;
    hoveredCell.value = null;
    open.edit(drawing);
    return null;
  });
  return !drawnOn || openAsNew({ ...request, earlier: drawnOn });
}

/** Where a drawing would be lost, the update is a new scene, so that the earlier one stays in Recent. */
export async function openPreviewed(request: LevelRequest, earlier?: Earlier, update?: Update): Promise<boolean> {
  if (!earlier || !update || update.losesDrawing) return openAsNew(request);
  try {
    return (!earlier.recent || (await openRecent(earlier.recent))) && (await updateOpenScene(request));
  } catch (error) {
    showError(`Could not open ${request.name}`, error);
    return false;
  }
}
