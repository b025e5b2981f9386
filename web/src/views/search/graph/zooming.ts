// A zoomed graph is a larger picture in a box that scrolls.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "#wasm/engine.ts";
import { movePointer, type Pinch, pointIn, readWheel } from "../../../ui/zooming.ts";
import { zoom, zoomBy } from "./state.ts";

/** The point of the picture that is at `at` in the box, as shares of the picture's sides. */
function shareAt(box: Element, at: Point): Point {
  return { x: (box.scrollLeft + at.x) / box.scrollWidth, y: (box.scrollTop + at.y) / box.scrollHeight };
}

const middleOf = (box: Element): Point => ({ x: box.clientWidth / 2, y: box.clientHeight / 2 });

/** A wheel or a pinch zooms about the pointer. A zoom from elsewhere keeps the middle of the box where it is. */
export function useZooming(scroller: RefObject<HTMLElement | null>): void {
  const middle = useRef({ x: 0.5, y: 0.5 });
  const scroll = (): void => {
    const box = scroller.current;
    box?.scrollTo(
      middle.current.x * box.scrollWidth - box.clientWidth / 2,
      middle.current.y * box.scrollHeight - box.clientHeight / 2,
    );
  };
  useLayoutEffect(scroll, [zoom.value]);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const move = ({ from, to, factor }: Pinch): void => {
      const share = shareAt(box, from);
      const before = zoom.value;
      zoomBy(factor);
      middle.current = {
        x: share.x + (0.5 - to.x / box.clientWidth) / zoom.value,
        y: share.y + (0.5 - to.y / box.clientHeight) / zoom.value,
      };
      if (zoom.value === before) scroll();
    };
    const down = new Map<number, Point>();
    const drag = (event: PointerEvent): void => {
      const pinch = movePointer(down, event.pointerId, pointIn(box, event));
      if (pinch) move(pinch);
    };
    const wheel = (event: WheelEvent): void => {
      event.preventDefault();
      const [asked, at] = [readWheel(event), pointIn(box, event)];
      if ("pan" in asked) box.scrollBy(asked.pan.x, asked.pan.y);
      else move({ from: at, to: at, factor: asked.zoom });
    };

    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    box.addEventListener("scroll", () => (middle.current = shareAt(box, middleOf(box))), options);
    box.addEventListener("pointerdown", (event) => down.set(event.pointerId, pointIn(box, event)), options);
    box.addEventListener("pointermove", drag, options);
    for (const type of ["pointerup", "pointercancel"] as const)
      addEventListener(type, ({ pointerId }) => down.delete(pointerId), options);
    box.addEventListener("wheel", wheel, options);
    return () => stop.abort();
  }, [scroller]);
}
