import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { messageOf } from "#wasm/errors.ts";
import { drawing } from "../document/current.ts";
import { pageMode } from "../document/modes.ts";
import { engine } from "../engine/engine.ts";
import { openFirstScene } from "../scenes/scenes.ts";
import { startFrames } from "../stage/playback/frame-loop.ts";
import { watchScreen } from "../ui/device.ts";
import { isAbort, showToast } from "../ui/toasts.ts";
import { Waiting } from "../ui/Waiting.tsx";
import { workOffline } from "./offline.ts";
import { Page } from "./pages.tsx";

/** Popovers are the newest feature that the app needs. */
const BROWSERS = "Chrome 114, Firefox 125, Safari 17 or later";

/** By then the first frames are drawn, so the downloads take nothing from them. */
const BACKGROUND_DELAY_MS = 2000;

function show(page: ComponentChild): void {
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(page, root);
}

function loadInBackground(): void {
  engine.loadRest();
  if (import.meta.env.PROD && pageMode.value.saves) void workOffline();
}

function adviceFor(error: unknown): string {
  // A sandbox leaves the page with no origin, from which no worker can be loaded.
  if (origin === "null") return "In a frame with a sandbox attribute, it needs allow-same-origin.";
  if (/WebAssembly|CompileError/.test(String(error))) return `It needs a browser with WebAssembly SIMD: ${BROWSERS}.`;
  return `Check the connection, and reload the page. It runs in ${BROWSERS}.`;
}

async function start(): Promise<void> {
  addEventListener("unhandledrejection", (event) => isAbort(event.reason) && event.preventDefault());
  watchScreen();
  // Apart from the page, which is not shown until its first scene has opened.
  render(<Waiting />, document.body.appendChild(document.createElement("div")));
  await engine.restart();
  await openFirstScene();
  effect(() => {
    document.title = [drawing.value.title, "Wayfield"].filter(Boolean).join(" · ");
  });
  show(<Page />);
  startFrames();
  setTimeout(loadInBackground, BACKGROUND_DELAY_MS);
  if (pageMode.value.ownsPage && !("popover" in HTMLElement.prototype))
    showToast({ kind: "error", title: "Menus will not open in this browser", detail: `Wayfield needs ${BROWSERS}.` });
}

// With a top-level await, WebKit hands out the lazy parts that import this file before their code has run.
start().catch((error: unknown) => {
  show(
    <p role="alert">
      Wayfield could not start. {adviceFor(error)}
      <small>{messageOf(error)}</small>
    </p>,
  );
});
