import { theme } from "../../plots/theme.js";

/** @import { Camera } from "./camera.js" */

const LEAST_CELL_PIXELS = 48;

/**
 * The floor inside the world's bounds, and a grid of round numbers.
 *
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Source["bounds"]} bounds
 */
export function drawBackdrop(pen, camera, bounds) {
  const { width, height } = camera;
  const edge = (/** @type {number} */ pixel, /** @type {number} */ most) =>
    Math.round(Math.min(Math.max(pixel, -2), most + 2));
  const left = edge(camera.screenX(bounds.minX ?? -Infinity), width);
  const right = edge(camera.screenX(bounds.maxX ?? Infinity), width);
  const top = edge(camera.screenY(bounds.maxY ?? Infinity), height);
  const bottom = edge(camera.screenY(bounds.minY ?? -Infinity), height);
  pen.fillStyle = theme("void");
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = theme("floor");
  pen.fillRect(left, top, right - left, bottom - top);

  const least = LEAST_CELL_PIXELS / camera.scale;
  const power = 10 ** Math.floor(Math.log10(least));
  const cell = power * ([1, 2, 5].find((step) => step * power >= least) ?? 10) * camera.scale;
  const first = (/** @type {number} */ origin, /** @type {number} */ from) =>
    from + ((((origin - from) % cell) + cell) % cell);
  pen.fillStyle = theme("grid");
  for (let x = first(camera.screenX(0), left); x < right; x += cell) pen.fillRect(Math.round(x), top, 1, bottom - top);
  for (let y = first(camera.screenY(0), top); y < bottom; y += cell) pen.fillRect(left, Math.round(y), right - left, 1);

  pen.lineWidth = 1;
  pen.strokeStyle = theme("line");
  pen.strokeRect(left + 0.5, top + 0.5, right - left, bottom - top);
}
