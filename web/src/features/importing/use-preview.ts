// Keeps a file's preview in step with its files and the user's choices.
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "#wasm/errors.ts";
import { withReader } from "../../engine/reader.ts";
import type { FilePreview, LevelRequest, PicturedLevel } from "../../worker/protocol.ts";

interface PreviewState {
  latest?: FilePreview;
  /** The last that could be made. It stays on show beside a fault, so that the choice can be taken back. */
  level?: PicturedLevel;
}

export function usePreview(request: LevelRequest | undefined): PreviewState {
  const [state, setState] = useState<PreviewState>({});
  useEffect(() => {
    if (!request) return;
    let isLatest = true;
    const show = (latest: FilePreview): void => {
      const made = latest.kind === "level" ? latest.level : undefined;
      if (!isLatest) made?.bitmap.close();
      else setState(({ level }) => ({ latest, level: latest.kind === "scene" ? undefined : (made ?? level) }));
    };
    const fail = (error: unknown): void =>
      show({ kind: "fault", message: messageOf(error), questions: state.latest?.questions ?? [] });
    withReader((reader) => reader.previewFile(request)).then(show, fail);
    return () => {
      isLatest = false;
    };
  }, [request]);
  return state;
}
