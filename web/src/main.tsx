import { type ComponentChild, render } from "preact";
import { messageOf } from "#wasm/errors.ts";
import { App } from "./shell/App.tsx";
import { Embed } from "./shell/Embed.tsx";
import { startEngine } from "./state/engine.ts";
import { startFrames } from "./state/frames.ts";
import { workOffline } from "./state/offline.ts";
import { openFirstScene } from "./state/scenes.ts";
import { showToast } from "./state/toasts.ts";
import { embedded } from "./storage/address.ts";

/** Popovers are the newest feature that the app needs. */
const BROWSERS = "Chrome 114, Firefox 125, Safari 17 or later";

function show(page: ComponentChild): void {
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(page, root);
}

function adviceFor(error: unknown): string {
  // A sandbox leaves the page with no origin, from which no worker can be loaded.
  if (origin === "null") return "In a frame with a sandbox attribute, it needs allow-same-origin.";
  if (/WebAssembly|CompileError/.test(String(error))) return `It needs a browser with WebAssembly SIMD: ${BROWSERS}.`;
  return `Check the connection, and reload the page. It runs in ${BROWSERS}.`;
}

try {
  await startEngine();
  await openFirstScene();
  show(embedded ? <Embed /> : <App />);
  startFrames();
  if (import.meta.env.PROD && !embedded) void workOffline();
  if (!embedded && !("popover" in HTMLElement.prototype))
    showToast({ kind: "error", title: "Menus will not open in this browser", detail: `Wayfield needs ${BROWSERS}.` });
} catch (error) {
  show(
    <p class="splash" role="alert">
      Wayfield could not start. {adviceFor(error)}
      <small>{messageOf(error)}</small>
    </p>,
  );
}
