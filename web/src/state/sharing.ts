// Handing the scene to someone else: as a link, or as files.
import { formatCount } from "#wasm/format.ts";
import { drawing } from "./drawing.ts";
import { engine } from "./engine.ts";
import { currentScene } from "./scenes.ts";
import { showError, showToast } from "./toasts.ts";
import { focusedPane } from "./view.ts";

/** Set when the site is built, so that links made on localhost open for others. */
const PUBLIC_URL: string | undefined = import.meta.env.WAYFIELD_PUBLIC_URL;

function isLocal(link: string): boolean {
  return /^(localhost|.*\.localhost|127\..*|\[::1\])$/.test(new URL(link.split("#")[0] ?? "").hostname);
}

/** The clipboard is claimed at once, with a promise of the text: Safari allows no wait after the click. */
function copy(text: Promise<string>): Promise<void> {
  if (typeof ClipboardItem === "undefined") return text.then((ready) => navigator.clipboard.writeText(ready));
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export async function share(): Promise<void> {
  const making = currentScene().then((scene) => engine.files.writeLink(scene, PUBLIC_URL || location.href));
  let copied = true;
  try {
    await copy(making);
  } catch {
    copied = false;
  }
  try {
    const link = await making;
    const detail = isLocal(link)
      ? "It points to localhost, so it opens only on this computer. To send the scene to someone, save it as a file."
      : `It holds the whole scene, in ${formatCount(link.length)} characters.`;
    if (copied) showToast({ kind: "success", title: "Link copied", detail });
    else
      showToast({
        kind: "notice",
        title: "The browser would not copy the link, so here it is",
        detail,
        copyable: link,
      });
  } catch (error) {
    showError("Could not make a link", error);
  }
}

export function download(extension: string, text: string): void {
  const name = drawing.value.title
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase();
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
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
