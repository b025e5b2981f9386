// What users bring, by dialog, drop or paste.
import { showQueries } from "../lab/LabView.tsx";
import { addHistoryEntry } from "../storage/address.ts";
import { showDialog } from "./dialog.ts";
import { engine } from "./engine.ts";
import { inPresentView, openScene } from "./scenes.ts";
import { showError, showToast } from "./toasts.ts";

/** Queries that come with a sketch wait until it has become a map. */
async function openMap(file: File, then: () => unknown): Promise<void> {
  const opened = await openScene(file.name, async () => {
    const read = await engine.files.readAny(file, file.name);
    if (read.kind === "sketch") {
      await showDialog(import("../dialogs/Import.tsx"), { ...read, onOpened: then });
      return null;
    }
    if (read.notices.length > 0)
      showToast({ kind: "notice", title: `Opened ${file.name}`, detail: read.notices.join(" ") });
    return read.imported ? inPresentView(read.scene) : read.scene;
  });
  if (opened) await then();
}

/** One map, one file of queries, or one of each. */
async function openFiles(files: File[]): Promise<void> {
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

export function chooseFiles(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  // iOS may collect an input that is not in the page while its picker is open.
  document.body.append(input);
  for (const type of ["change", "cancel"]) input.addEventListener(type, () => input.remove());
  input.addEventListener("change", () => void openFiles([...(input.files ?? [])]));
  input.click();
}

async function openText(text: string): Promise<void> {
  if (!/^\s*(https?:\/\/\S*\s*$|\S*#scene=)/.test(text)) return openFiles([new File([text], "Pasted text")]);
  await openScene("the link", async () => {
    const scene = await engine.files.readLink(text);
    addHistoryEntry();
    return scene;
  });
}

/** Returns whether there was anything to open. */
export function openTransfer(transfer: DataTransfer | null): boolean {
  const files = [...(transfer?.files ?? [])];
  const text = transfer?.getData("text/plain") ?? "";
  // A spreadsheet copies its cells both as text and as a picture of them.
  if (files.length > 0 && !text.includes("\t")) void openFiles(files);
  else if (text.trim()) void openText(text);
  else return false;
  return true;
}
