import type { Size } from "../../ui/size.ts";

/** In CSS pixels. A narrower pane has no room for its caption. */
const NARROWEST_PANE = 170;
const CAPTION_HEIGHT = 36;
const GUIDE_HEIGHT = 60;
const GUIDE_WIDTH = 340;

/** The grid in which `content` comes out largest, and whether it leaves a place that can hold the guide. */
export function layOut(count: number, stage: Size, content: Size): { columns: number; holdsGuide: boolean } {
  const holdsGuide = (columns: number): boolean => count % columns > 0 && stage.width / columns >= GUIDE_WIDTH;
  const scaleIn = (columns: number): number => {
    const height =
      (stage.height - (holdsGuide(columns) ? 0 : GUIDE_HEIGHT)) / Math.ceil(count / columns) - CAPTION_HEIGHT;
    return Math.min(stage.width / columns / content.width, height / content.height);
  };
  let columns = 1;
  for (let more = 2; more <= count && stage.width / more >= NARROWEST_PANE; more++) {
    if (scaleIn(more) > scaleIn(columns)) columns = more;
  }
  return { columns, holdsGuide: holdsGuide(columns) };
}
