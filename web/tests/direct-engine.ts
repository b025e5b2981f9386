// Stands in for the bridge to the worker: calls reach a session in this thread at once, and answer by promise.
import { engine as core } from "../../wasm/tests/support.ts";
import { Session } from "../src/worker/session.ts";

export const session = new Session(core);

const remote = (target) =>
  new Proxy(
    {},
    {
      get: (_, name) => (name === "editor" ? remote(() => session.editor) : async (...args) => target()[name](...args)),
    },
  );

export const engine = {
  session: remote(() => session),
  editor: remote(() => session.editor),
  invalidate() {},
  rejectOnCrash: (call) => call,
};
