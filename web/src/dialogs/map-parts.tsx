// What the dialogs that make a map have in common.
import type { JSX } from "preact";
import type { Terrain } from "#wasm/engine.ts";
import { terrainChoices } from "../canvas/palette.ts";
import { Select } from "../ui/controls.tsx";

export function FillSelect(control: { value: Terrain; onChange(fill: Terrain): void }): JSX.Element {
  return <Select label="Fill with" choices={terrainChoices(["plain", "water", "wall"])} {...control} />;
}

/** Closes the bitmap, even if the dialog has gone. */
export function showPreview(canvas: HTMLCanvasElement | null, bitmap: ImageBitmap): void {
  if (canvas) Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas?.getContext("2d")?.drawImage(bitmap, 0, 0);
  bitmap.close();
}
