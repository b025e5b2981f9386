import { paneSize } from "../../../stage/camera.ts";
import type { Pen } from "../../../stage/canvas/pen.ts";
import { PATH } from "../../../stage/palette.ts";
import type { PaneFrame, Picture } from "../../../worker/protocol.ts";

const STRIPE = { width: 3, period: 10 };

/** In stripes, so that the colours of the search show between them. */
function hatch(pen: Pen, shading: Picture): void {
  const { context } = pen;
  const { width, height } = paneSize.value;
  context.save();
  context.beginPath();
  for (let x = 0; x < width + height; x += STRIPE.period) {
    context.moveTo(x, 0);
    context.lineTo(x + STRIPE.width, 0);
    context.lineTo(x + STRIPE.width - height, height);
    context.lineTo(x - height, height);
  }
  context.clip();
  pen.overlay(shading);
  context.restore();
}

/** Shades the cells where a pane's formula overestimates, and rings the one that its verdict names. */
export function drawFormulaFaults(pen: Pen, { shading, formula }: PaneFrame): void {
  if (shading) hatch(pen, shading);
  const { check, fault } = formula ?? {};
  const named = fault ?? (check?.overestimated ? check.worstCell : check?.inconsistent ? check.worstStep : null);
  if (!named) return;
  pen.circle(pen.centre(named.at), Math.max(pen.cellSize * 0.66, 9));
  pen.cased(PATH, 2);
}
