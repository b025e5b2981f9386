// What users bring, by dialog, drop or paste.

import { randomId } from "../../document/tracked-scene.ts";
import { readLink, withReader } from "../../engine/reader.ts";
import { inPresentView, openScene } from "../../scenes/scenes.ts";
import { addHistoryEntry } from "../../storage/address.ts";
import { showDialog } from "../../ui/dialog.ts";
import { showError, showToast } from "../../ui/toasts.ts";
import { pickFiles } from "./pick-files.ts";

/** What browsers call a picture from the clipboard. */
const PASTED_PICTURE = "image.png";

/** Runs a .scen file on the open map. */
type ShowQueries = (file: File) => unknown;

/** Queries that come with a level wait until it has become a map. */
async function openMap(
  files: File[],
  nameless: boolean,
  then: () => unknown,
  onOtherFiles: (files: File[]) => unknown,
): Promise<void> {
  const batch = { id: randomId(), files, nameless };
  let notice = (): void => {};
  const opened = await openScene(
    files
      .map(({ name }) => name)
      .slice(0, 3)
      .join(", "),
    async () => {
      const read = await withReader((reader) => reader.readAny(batch));
      if (read.kind === "preview") {
        await showDialog(import("./Import.tsx"), {
          key: batch.id,
          batch,
          name: read.name,
          onOpened: then,
          onOtherFiles,
        });
        return null;
      }
      if (read.notices.length > 0)
        notice = () => showToast({ kind: "notice", title: `Opened ${read.name}`, detail: read.notices.join(" ") });
      return read.imported ? inPresentView(read.scene) : read.scene;
    },
  );
  if (!opened) return;
  notice();
  await then();
}

/** One map with the files that it names, one file of queries, or both. */
async function openFiles(files: File[], showQueries: ShowQueries, nameless = false): Promise<void> {
  const areQueries = await Promise.all(files.map((file) => withReader((reader) => reader.holdsQueries(file))));
  const mapFiles = files.filter((_, index) => !areQueries[index]);
  const [queries, ...otherQueries] = files.filter((_, index) => areQueries[index]);
  if (otherQueries.length > 0) {
    showError(`Could not open ${files.length} files at once`, "Choose one map or scene, and at most one .scen file.");
    return;
  }
  const runQueries = () => queries && showQueries(queries);
  const openOthers = (others: File[]) => openFiles(others, showQueries);
  await (mapFiles.length > 0 ? openMap(mapFiles, nameless, runQueries, openOthers) : runQueries());
}

export function chooseFiles(showQueries: ShowQueries): void {
  pickFiles((files) => openFiles(files, showQueries));
}

async function openText(text: string, showQueries: ShowQueries): Promise<void> {
  if (!/^\s*(https?:\/\/\S*\s*$|\S*#scene=)/.test(text))
    return openFiles([new File([text], "Pasted text")], showQueries, true);
  await openScene("the link", async () => {
    const scene = await readLink(text);
    addHistoryEntry();
    return scene;
  });
}

/** Returns whether there was anything to open. */
export function openTransfer(transfer: DataTransfer | null, showQueries: ShowQueries): boolean {
  const files = [...(transfer?.files ?? [])];
  const text = transfer?.getData("text/plain") ?? "";
  // A spreadsheet copies its cells both as text and as a picture of them.
  if (files.length > 0 && !text.includes("\t")) void openFiles(files, showQueries, files[0]?.name === PASTED_PICTURE);
  else if (text.trim()) void openText(text, showQueries);
  else return false;
  return true;
}
