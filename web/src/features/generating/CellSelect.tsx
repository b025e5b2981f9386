import type { JSX } from "preact";
import type { Moves } from "#wasm/engine.ts";
import { isHex } from "#wasm/plane.ts";
import { drawing } from "../../document/current.ts";
import { Select } from "../../ui/controls.tsx";

/** A new map has the open one's kind of cells, unless another is chosen. */
export function usualMoves(): Moves {
  const { moves } = drawing.value.rules;
  return isHex(moves) ? moves : "8";
}

export function CellSelect(control: { value: Moves; onChange(moves: Moves): void }): JSX.Element {
  const usual = usualMoves();
  const hexagons = isHex(usual) ? usual : "hex-odd-r";
  const choices: [Moves, string][] = [
    ["8", "Squares"],
    [hexagons, "Hexagons"],
  ];
  return <Select label="Cells" choices={choices} {...control} />;
}
