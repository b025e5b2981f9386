import type { Pen } from "../../map/canvas/pen.ts";
import { PATH } from "../../map/palette.ts";
import type { PaneFrame } from "../../worker/protocol.ts";

/** Shades the cells where a pane's formula overestimates, and rings the one that its verdict names. */
export function drawFormulaFaults(pen: Pen, { shading, formula }: PaneFrame): void {
  pen.picture(shading, false);
  const { check, fault } = formula ?? {};
  const named = fault ?? (check?.overestimated ? check.worstCell : check?.inconsistent ? check.worstStep : null);
  if (!named) return;
  pen.circle(pen.centre(named.at), Math.max(pen.cellSize * 0.72, 9));
  pen.cased(PATH, 2);
}
