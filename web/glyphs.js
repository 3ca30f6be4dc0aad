// Draws the characters that the program's own fonts lack, in the browser's.

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let sketch;

/**
 * The box is how far the picture begins right of the pen and above the baseline, then its width and height.
 * @param {number} character
 * @param {number} pixels the size of an em
 * @param {boolean} bold
 */
export function drawGlyph(character, pixels, bold) {
  const side = 4 * pixels;
  if (!sketch || sketch.canvas.width < side) {
    const context = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
    sketch = /** @type {OffscreenCanvasRenderingContext2D} */ (context);
  }

  const text = String.fromCodePoint(character);
  sketch.font = `${bold ? "bold" : "normal"} ${pixels}px sans-serif`;
  const metrics = sketch.measureText(text);
  const left = -Math.ceil(metrics.actualBoundingBoxLeft) - 1;
  const top = Math.ceil(metrics.actualBoundingBoxAscent) + 1;
  const width = Math.max(1, Math.min(side, Math.ceil(metrics.actualBoundingBoxRight) + 1 - left));
  const height = Math.max(1, Math.min(side, Math.ceil(metrics.actualBoundingBoxDescent) + 1 + top));

  sketch.clearRect(0, 0, side, side);
  sketch.fillText(text, -left, top);
  const coverage = sketch.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3);
  return { box: [left, top, width, height], advance: metrics.width, coverage };
}
