// The graph as text, which is read as it is typed.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "#wasm/errors.ts";
import { writeGraph } from "#wasm/graph/write.ts";
import { run, sceneSignal } from "../../../document/current.ts";
import { engine } from "../../../engine/engine.ts";
import ui from "../../../ui/shared.module.css";
import styles from "../written.module.css";
import { rewriteGraph } from "./edits.ts";
import { trip } from "./state.ts";

const TYPING_PAUSE_MS = 250;

interface Draft {
  text: string;
  /** The graph that it stands for, as writeGraph() gives it. */
  over: string;
  mistake?: string;
  notices?: string[];
}

/** What was typed, with its comments and mistakes. It is shown whenever the graph is the one that it stands for. */
const typed = sceneSignal<Draft | null>(null);

async function apply(text: string, undoKey: unknown): Promise<void> {
  const read = await engine.files.readGraph(text).catch(messageOf);
  await run(
    () => {
      const draft = typed.value;
      if (draft?.text !== text) return;
      if (typeof read === "string") typed.value = { ...draft, mistake: read };
      else {
        typed.value = { text, over: writeGraph(read), notices: read.notices };
        if (typed.value.over !== writeGraph(trip.value)) rewriteGraph(read, undoKey);
      }
    },
    { undoKey },
  );
}

export function GraphText(): JSX.Element {
  const written = writeGraph(trip.value);
  const draft = typed.value?.over === written ? typed.value : null;
  const [undoKey, setUndoKey] = useState({});
  const unread = draft && !draft.mistake && !draft.notices ? draft.text : null;
  useEffect(() => {
    const timer = unread === null ? undefined : setTimeout(() => apply(unread, undoKey), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [unread]);

  const text = draft?.text ?? written;
  const line = Number(/^Line (\d+)/.exec(draft?.mistake ?? "")?.[1]);
  return (
    <div class={styles.written}>
      <textarea
        aria-label="The graph as text"
        aria-invalid={draft?.mistake !== undefined}
        rows={10}
        wrap="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onFocus={() => setUndoKey({})}
        onInput={(event) => (typed.value = { text: event.currentTarget.value, over: written })}
        onBlur={() => unread !== null && apply(unread, undoKey)}
      />
      {draft?.mistake && (
        <div role="alert">
          {line > 0 && (
            <p class={styles.mistake}>
              <mark>{text.split("\n")[line - 1]?.slice(0, 120)}</mark>
            </p>
          )}
          <p class={ui.warning}>{draft.mistake}</p>
        </div>
      )}
      {draft?.notices && <p role="status">{draft.notices.join(" ")}</p>}
      <small>
        One a line: <b>A - B 3</b> both ways, <b>A -&gt; B 3</b> one way, <b>h A 7</b> an estimate. Or paste a CSV edge
        list or DOT.
      </small>
    </div>
  );
}
