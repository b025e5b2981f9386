import { render } from "preact";
import { messageOf } from "#wasm/errors.ts";
import { App } from "./shell/App.tsx";
import { Embed } from "./shell/Embed.tsx";
import { embedded } from "./state/address.ts";
import { startEngine } from "./state/engine.ts";
import { startFrames } from "./state/frames.ts";
import { workOffline } from "./state/offline.ts";
import { openFirstScene } from "./state/scenes.ts";

const root = document.getElementById("app") ?? document.body;
try {
  await startEngine();
  await openFirstScene();
  render(embedded ? <Embed /> : <App />, root);
  startFrames();
  if (import.meta.env.PROD && !embedded) void workOffline();
} catch (error) {
  render(
    <p class="splash" role="alert">
      Wayfield could not start. It needs a browser with WebAssembly SIMD: Chrome 91, Firefox 114, Safari 16.4 or later.
      <small>{messageOf(error)}</small>
    </p>,
    root,
  );
}
