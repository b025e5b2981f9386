// The document that this page has open.
import { engine } from "../engine/engine.ts";
import { createDocument } from "./document.ts";

export const {
  drawing,
  committedDrawing,
  history,
  mapSerial,
  edit,
  commitDraft,
  discardDraft,
  load,
  paint,
  endMapEdit,
  queueMapEdit,
  settledDrawing,
  travel,
} = createDocument(engine);
