import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isOpen } from "../state/autosave.ts";
import { closeDialog } from "../state/dialog.ts";
import { openKept } from "../state/scenes.ts";
import { forget, type Kept, listKept } from "../state/shelf.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/containers.tsx";
import "./offers.css";

function describe({ id, width, height, savedAt, edited }: Kept): string {
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return `${width} × ${height} · ${edited ? "edited" : "viewed"} ${when}${isOpen(id) ? " · open now" : ""}`;
}

export default function Recent(): JSX.Element {
  const [all, setAll] = useState<Kept[] | null>(null);
  const [doomed, setDoomed] = useState<string | null>(null);
  const refresh = (): Promise<void> => listKept().then(setAll);
  useEffect(() => void refresh(), []);

  const open = (kept: Kept): void => {
    closeDialog();
    if (!isOpen(kept.id)) void openKept(kept);
  };
  return (
    <Dialog title="Recent scenes">
      <ul class="offers recent">
        {all?.map((kept) => {
          const title = kept.title || "Untitled";
          const asked = doomed === kept.id;
          return (
            <li key={kept.id}>
              <button type="button" onClick={() => open(kept)}>
                <b>{title}</b>
                <span class="muted">{describe(kept)}</span>
              </button>
              <Button
                form={asked ? "text" : "icon"}
                tone={asked ? "raised" : "quiet"}
                label={asked ? "Remove for good" : `Remove ${title}`}
                icon={Trash2}
                disabled={isOpen(kept.id)}
                onClick={() => (kept.edited && !asked ? setDoomed(kept.id) : forget([kept.id]).then(refresh))}
              />
            </li>
          );
        })}
      </ul>
      <p class="muted">
        {all?.length === 0 && "Nothing is kept yet. "}Scenes stay in this browser alone. Export a file to be sure of
        one.
      </p>
    </Dialog>
  );
}
