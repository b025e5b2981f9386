// Handing the scene to someone else: as a link, or as files.
import { formatCount } from "#wasm/format.ts";
import { showDialog } from "./dialog.ts";
import { drawing } from "./drawing.ts";
import { engine, writeLink } from "./engine.ts";
import { CHAT_LIMIT, isLocal, siteAddress } from "./links.ts";
import { currentScene } from "./scenes.ts";
import { showError, showToast } from "./toasts.ts";
import { focusedPane } from "./view.ts";

/** Few chat programs take more, so past this the dialog opens unasked. */
const SURELY_TOO_LONG = 4096;

/** The clipboard is claimed at once, with a promise of the text: Safari allows no wait after the click. */
function copy(text: Promise<string>): Promise<void> {
  if (typeof ClipboardItem === "undefined") return text.then((ready) => navigator.clipboard.writeText(ready));
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

function describe(link: string): string {
  if (isLocal(link)) return "It points to localhost, so it opens only on this computer.";
  const caveat = link.length > CHAT_LIMIT ? ", too long for some chat programs" : "";
  return `It holds the whole scene, in ${formatCount(link.length)} characters${caveat}.`;
}

export async function sceneLink(): Promise<string> {
  return writeLink(await currentScene(), siteAddress());
}

export async function share(): Promise<void> {
  const making = sceneLink();
  let copied = true;
  try {
    await copy(making);
  } catch {
    copied = false;
  }
  try {
    const link = await making;
    const run = () => showDialog(import("../dialogs/Share.tsx"), { link, copied });
    if (!copied || link.length > SURELY_TOO_LONG) await run();
    else
      showToast({
        kind: "success",
        title: "Link copied",
        detail: describe(link),
        action: { label: "Embed, or send a file", run },
      });
  } catch (error) {
    showError("Could not make a link", error);
  }
}

/** The file is named after the scene, in letters and digits alone. */
export function download(extension: string, contents: string | Blob, title = drawing.value.title): void {
  const name = title
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase();
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  anchor.download = `${name || "scene"}${extension}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export async function saveScene(): Promise<void> {
  download(".wayfield.json", await engine.files.writeFile(await currentScene()));
}

export async function exportTrace(): Promise<void> {
  const exported = await engine.exportTrace(focusedPane.value);
  if (!exported) return;
  download(".trace.json", exported.trace);
  download(".map", exported.map);
  const cut = exported.cutTo === null ? "" : ` The trace stops after ${formatCount(exported.cutTo)} expansions.`;
  showToast({
    kind: "success",
    title: "Saved the trace and its map",
    detail: `A Moving AI map holds walls and water, but no weights.${cut}`,
  });
}
