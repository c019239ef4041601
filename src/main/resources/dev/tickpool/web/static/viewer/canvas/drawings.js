import { theme } from "../../plots/theme.js";

/** @import { Camera } from "./camera.js" */

const LINE_PIXELS = 13;
/** Text sits this far above its point, so that it does not hide a small actor. */
const TEXT_LIFT = 16;

/**
 * What scripts drew, and the paths of walks.
 *
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Drawing[]} drawings
 * @param {(category: string) => string} colourOf for those that give no colour, or one that CSS does not know
 */
export function drawDrawings(pen, camera, drawings, colourOf) {
  pen.save();
  pen.lineWidth = 1.25;
  pen.lineJoin = "round";
  pen.font = `11px ${theme("mono")}`;
  pen.textAlign = "center";
  /** @type {Map<string, number>} how many lines are written at each point */
  const written = new Map();
  for (const { kind, category, color, text, numbers } of drawings) {
    pen.fillStyle = colourOf(category);
    if (color !== null) pen.fillStyle = color;
    pen.strokeStyle = pen.fillStyle;
    const [x, y] = [camera.screenX(numbers[0]), camera.screenY(numbers[1])];
    if (kind === "text") {
      const lines = written.get(`${x} ${y}`) ?? 0;
      written.set(`${x} ${y}`, lines + 1);
      write(pen, text ?? "", x, y - TEXT_LIFT - lines * LINE_PIXELS);
      continue;
    }
    pen.beginPath();
    if (kind === "circle") pen.arc(x, y, numbers[2] * camera.scale, 0, 2 * Math.PI);
    else if (kind === "cone") fillCone(pen, x, y, numbers[2], numbers[3], numbers[4] * camera.scale);
    else for (let i = 0; i < numbers.length; i += 2) pen.lineTo(camera.screenX(numbers[i]), camera.screenY(numbers[i + 1]));
    pen.stroke();
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} angle in degrees, like the spread
 * @param {number} spread
 * @param {number} range in pixels
 */
function fillCone(pen, x, y, angle, spread, range) {
  const [turn, half] = [-angle, Math.min(spread, 360) / 2].map((degrees) => (degrees * Math.PI) / 180);
  pen.moveTo(x, y);
  pen.arc(x, y, range, turn - half, turn + half);
  pen.closePath();
  pen.globalAlpha = 0.08;
  pen.fill();
  pen.globalAlpha = 1;
}

/**
 * On a dark patch, so that it can be read over outlines and other text.
 *
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
function write(pen, text, x, y) {
  const ink = pen.fillStyle;
  const width = pen.measureText(text).width + 4;
  pen.fillStyle = theme("void");
  pen.fillRect(x - width / 2, y - LINE_PIXELS + 3, width, LINE_PIXELS);
  pen.fillStyle = ink;
  pen.fillText(text, x, y);
}
