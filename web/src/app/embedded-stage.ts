import { picker } from "../map/asking.ts";
import { toMap } from "../map/camera.ts";
import { markerAt } from "../map/tools/markers.ts";
import { gestureUnderWay, toolName } from "../map/tools/settings.ts";

// The map never hears of these, so the page around it scrolls. Ctrl with the wheel, or a trackpad's pinch, still zooms.
const keepWheel = (event: WheelEvent): unknown => event.ctrlKey || event.metaKey || event.stopPropagation();

/** A finger still drags a marker, answers a question, and uses a tool that the reader has taken. */
function keepTouch(event: PointerEvent): void {
  if (event.pointerType !== "touch" || picker.value || toolName.value !== "select") return;
  if (!markerAt(toMap({ x: event.offsetX, y: event.offsetY }), "select")) event.stopPropagation();
}
const holdPage = (event: TouchEvent): unknown => gestureUnderWay.value && !picker.value && event.preventDefault();

/** The handlers that let the page around an embed scroll. */
export const EMBEDDED_STAGE = { onWheelCapture: keepWheel, onPointerDownCapture: keepTouch, onTouchStart: holdPage };
