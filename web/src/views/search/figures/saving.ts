// A figure on the page, as the contents of a file.
import { InputError } from "#wasm/errors.ts";

/** Browsers refuse a larger canvas, some of them silently. */
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 120e6;

export const svgText = (svg: SVGSVGElement): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(svg)}\n`;

export async function pngOf(svg: SVGSVGElement, scale: number): Promise<Blob> {
  const [width, height] = [svg.viewBox.baseVal.width * scale, svg.viewBox.baseVal.height * scale];
  const fits = Math.max(width, height) <= LONGEST_SIDE && width * height <= MOST_PIXELS;
  const context = fits && new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new InputError(`${width} × ${height} pixels is too large. Choose a smaller scale, or SVG.`);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgText(svg)], { type: "image/svg+xml" }));
  try {
    await image.decode();
    context.drawImage(image, 0, 0, width, height);
    return await context.canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
