import { sight } from "../state/camera.ts";
import { overview } from "../state/frames.ts";
import type { Picture } from "../worker/frames.ts";
import type { Pen } from "./pen.ts";

/** The overview shows wherever a pan or zoom has outrun the sharp picture. */
export function drawGround(pen: Pen, sharp: Picture | null | undefined): void {
  const { left, top, scale, width, height } = sight.value.viewport;
  const { x, y, width: across, height: down } = sharp?.area ?? {};
  if (x !== left || y !== top || across !== width / scale || down !== height / scale) pen.picture(overview.value);
  pen.picture(sharp);
}
