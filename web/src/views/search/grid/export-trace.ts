import { formatCount } from "#wasm/format.ts";
import { ask } from "../../../document/current.ts";
import { focusedPane } from "../../../document/view.ts";
import { download } from "../../../scenes/downloads.ts";
import { showToast } from "../../../ui/toasts.ts";
export async function exportTrace(): Promise<void> {
  const exported = await ask.exportTrace(focusedPane.value);
  if (!exported) return;
  download(".trace.json", exported.trace);
  if (exported.map) download(".map", exported.map);
  const cut = exported.cutTo === null ? "" : ` The trace stops after ${formatCount(exported.cutTo)} expansions.`;
  showToast({
    kind: "success",
    title: exported.map ? "Saved the trace and its map" : "Saved the trace",
    detail: `A Moving AI map holds ${exported.map ? "walls and water, but no weights" : "no hexagons, so there is none"}.${cut}`,
  });
}
