import { halvesOf } from "../world/frame.js";

/**
 * @import { Frame } from "../world/frame.js"
 * @typedef {{ minX: number, minY: number, maxX: number, maxY: number }} Area
 */

const LEAST_SCALE = 1e-6;
const MOST_SCALE = 1e5;
/** An area takes this share of the canvas when it is fitted. */
const FITTED = 0.94;
/** In units, round what is fitted. */
const BORDER = 30;

/** Maps the world, whose y points up, to the canvas's CSS pixels. */
export class Camera {
  x = 0;
  y = 0;
  /** Pixels for a unit. */
  scale = 1;
  width = 0;
  height = 0;

  /** @param {number} x */
  screenX(x) {
    return this.width / 2 + (x - this.x) * this.scale;
  }

  /** @param {number} y */
  screenY(y) {
    return this.height / 2 - (y - this.y) * this.scale;
  }

  /** @param {number} screenX */
  worldX(screenX) {
    return this.x + (screenX - this.width / 2) / this.scale;
  }

  /** @param {number} screenY */
  worldY(screenY) {
    return this.y - (screenY - this.height / 2) / this.scale;
  }

  /**
   * Moves the picture by so many pixels.
   *
   * @param {number} right
   * @param {number} down
   */
  drag(right, down) {
    this.x -= right / this.scale;
    this.y += down / this.scale;
  }

  /**
   * The point under that pixel stays there.
   *
   * @param {number} factor
   */
  zoom(factor, screenX = this.width / 2, screenY = this.height / 2) {
    const x = this.worldX(screenX);
    const y = this.worldY(screenY);
    this.#setScale(this.scale * factor);
    this.drag(screenX - this.screenX(x), screenY - this.screenY(y));
  }

  /** @param {Area} area */
  fit({ minX, minY, maxX, maxY }) {
    this.x = (minX + maxX) / 2;
    this.y = (minY + maxY) / 2;
    this.#setScale(FITTED * Math.min(this.width / (maxX - minX), this.height / (maxY - minY)));
  }

  /** @param {number} scale */
  #setScale(scale) {
    this.scale = Math.min(Math.max(scale || 1, LEAST_SCALE), MOST_SCALE);
  }
}

/**
 * An area with room around every actor and drawn path of the frame, that also holds `known`.
 *
 * @param {Frame} frame
 * @param {Area | null} known
 * @returns {Area}
 */
export function areaAround(frame, known) {
  const area = known ? { ...known } : { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  /** @type {(x: number, y: number, halves: number[]) => void} */
  const include = (x, y, [across, up]) => {
    area.minX = Math.min(area.minX, x - across - BORDER);
    area.maxX = Math.max(area.maxX, x + across + BORDER);
    area.minY = Math.min(area.minY, y - up - BORDER);
    area.maxY = Math.max(area.maxY, y + up + BORDER);
  };
  const halves = frame.looks.map((look) => halvesOf(look));
  for (let row = 0; row < frame.count; row++) include(frame.x[row], frame.y[row], halves[frame.look[row]]);
  for (const { numbers } of frame.drawings.filter(({ kind }) => kind === "path")) {
    for (let i = 0; i < numbers.length; i += 2) include(numbers[i], numbers[i + 1], [0, 0]);
  }
  return area.minX < area.maxX ? area : { minX: -200, minY: -150, maxX: 200, maxY: 150 };
}
