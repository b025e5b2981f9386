// What users bring, by dialog, drop or paste.

import { engine } from "../../engine/engine.ts";
import { inPresentView, openScene } from "../../map/scene/scenes.ts";
import { addHistoryEntry } from "../../storage/address.ts";
import { showDialog } from "../../ui/dialog.ts";
import { showError, showToast } from "../../ui/toasts.ts";

/** Runs a .scen file on the open map. */
type ShowQueries = (file: File) => unknown;

/** Queries that come with a matrix or an image wait until it has become a map. */
async function openMap(file: File, then: () => unknown): Promise<void> {
  const opened = await openScene(file.name, async () => {
    const read = await engine.files.readAny(file, file.name);
    if (read.kind === "level") {
      await showDialog(import("./Import.tsx"), { ...read, onOpened: then });
      return null;
    }
    if (read.notices.length > 0)
      showToast({ kind: "notice", title: `Opened ${file.name}`, detail: read.notices.join(" ") });
    return read.imported ? inPresentView(read.scene) : read.scene;
  });
  if (opened) await then();
}

/** One map, one file of queries, or one of each. */
async function openFiles(files: File[], showQueries: ShowQueries): Promise<void> {
  const areQueries = await Promise.all(files.map((file) => engine.files.holdsQueries(file)));
  const [map, ...otherMaps] = files.filter((_, index) => !areQueries[index]);
  const [queries, ...otherQueries] = files.filter((_, index) => areQueries[index]);
  if (otherMaps.length + otherQueries.length > 0) {
    showError(`Could not open ${files.length} files at once`, "Choose one map or scene, and at most one .scen file.");
    return;
  }
  const runQueries = () => queries && showQueries(queries);
  await (map ? openMap(map, runQueries) : runQueries());
}

export function chooseFiles(showQueries: ShowQueries): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  // iOS may collect an input that is not in the page while its picker is open.
  document.body.append(input);
  for (const type of ["change", "cancel"]) input.addEventListener(type, () => input.remove());
  input.addEventListener("change", () => void openFiles([...(input.files ?? [])], showQueries));
  input.click();
}

async function openText(text: string, showQueries: ShowQueries): Promise<void> {
  if (!/^\s*(https?:\/\/\S*\s*$|\S*#scene=)/.test(text))
    return openFiles([new File([text], "Pasted text")], showQueries);
  await openScene("the link", async () => {
    const scene = await engine.files.readLink(text);
    addHistoryEntry();
    return scene;
  });
}

/** Returns whether there was anything to open. */
export function openTransfer(transfer: DataTransfer | null, showQueries: ShowQueries): boolean {
  const files = [...(transfer?.files ?? [])];
  const text = transfer?.getData("text/plain") ?? "";
  // A spreadsheet copies its cells both as text and as a picture of them.
  if (files.length > 0 && !text.includes("\t")) void openFiles(files, showQueries);
  else if (text.trim()) void openText(text, showQueries);
  else return false;
  return true;
}
