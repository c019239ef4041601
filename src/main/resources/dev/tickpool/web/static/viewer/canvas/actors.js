import { theme } from "../../plots/theme.js";
import { halvesOf, reachOf } from "../world/frame.js";
import { Dots } from "./dots.js";

/**
 * @import { Camera } from "./camera.js"
 * @import { Frame } from "../world/frame.js"
 */

/** Below this radius in pixels, a shape is filled and not outlined. */
const OUTLINED_RADIUS = 6;
const LEAST_RADIUS = 1.5;
/** Beyond this many actors, small ones are dots, which cost a fraction of a circle. */
const CROWD = 3000;
/** Older marks than these are squares, for the same reason. */
const MOST_CROSSES = 150;
const BARE_RADIUS = 4;
const PICK_PIXELS = 8;

const dots = new Dots();

/**
 * Each actor's collider, seen from above. An actor without one is a small diamond.
 *
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Frame} frame
 * @param {(type: string) => string} colourOf
 */
export function drawActors(pen, camera, frame, colourOf) {
  const reaches = frame.looks.map((look) => reachOf(look) * camera.scale);
  const crowded = frame.count > CROWD;
  const inks = crowded ? frame.looks.map((look) => dots.ink(colourOf(look.type))) : [];
  const halves = crowded ? frame.looks.map((look) => dotHalves(look, camera.scale)) : [];
  if (crowded) dots.clear(camera.width, camera.height);
  pen.lineWidth = 1.5;
  for (let row = 0, last = -1; row < frame.count; row++) {
    const look = frame.look[row];
    const reach = reaches[look];
    const x = camera.screenX(frame.x[row]);
    const y = camera.screenY(frame.y[row]);
    const margin = reach + BARE_RADIUS;
    if (x < -margin || y < -margin || x > camera.width + margin || y > camera.height + margin) continue;
    if (crowded && reach < OUTLINED_RADIUS) {
      dots.add(x, y, halves[look][0], halves[look][1], inks[look]);
      continue;
    }
    if (look !== last) pen.fillStyle = pen.strokeStyle = colourOf(frame.looks[(last = look)].type);
    const { collider } = frame.looks[look];
    trace(pen, collider, x, y, frame.angle[row], camera.scale);
    if (collider !== undefined) {
      pen.globalAlpha = reach < OUTLINED_RADIUS ? 1 : 0.18;
      pen.fill();
      pen.globalAlpha = 1;
    }
    if (collider === undefined || reach >= OUTLINED_RADIUS) pen.stroke();
  }
  if (crowded) dots.drawWith(pen);
}

/**
 * Half of a dot's width and height, in whole pixels.
 *
 * @param {Frame["looks"][number]} look
 * @param {number} scale
 */
function dotHalves(look, scale) {
  return halvesOf(look, 0.8).map((units) => Math.max(Math.round(units * scale), 1));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Collider | undefined} collider
 * @param {number} x
 * @param {number} y
 * @param {number} degrees
 * @param {number} scale
 */
function trace(pen, collider, x, y, degrees, scale) {
  const turn = (-degrees * Math.PI) / 180;
  const pixels = (/** @type {number} */ units) => Math.max(units * scale, LEAST_RADIUS);
  pen.beginPath();
  if (collider === undefined) {
    pen.moveTo(x + BARE_RADIUS, y);
    pen.lineTo(x, y + BARE_RADIUS);
    pen.lineTo(x - BARE_RADIUS, y);
    pen.lineTo(x, y - BARE_RADIUS);
    pen.closePath();
  } else if (collider.shape === "box") {
    const [across, down] = collider.halfExtents.map(pixels);
    if (collider.turns) traceTurned(pen, x, y, turn, () => pen.rect(-across, -down, 2 * across, 2 * down));
    else pen.rect(x - across, y - down, 2 * across, 2 * down);
  } else if (collider.shape === "polygon") {
    const zoom = Math.max(scale, LEAST_RADIUS / reachOf({ type: "", collider }));
    traceTurned(pen, x, y, turn, () => collider.points.forEach(([right, up]) => pen.lineTo(right * zoom, -up * zoom)));
    pen.closePath();
  } else if (collider.shape === "capsule") {
    const radius = pixels(collider.radius);
    const length = collider.length * scale;
    pen.arc(x, y, radius, turn + Math.PI / 2, turn - Math.PI / 2);
    pen.arc(x + length * Math.cos(turn), y + length * Math.sin(turn), radius, turn - Math.PI / 2, turn + Math.PI / 2);
    pen.closePath();
  } else {
    const radius = pixels(collider.radius);
    pen.arc(x, y, radius, turn, turn + 2 * Math.PI);
    // A notch shows where it faces.
    const notch = radius - Math.min(radius / 2, 12);
    if (radius >= OUTLINED_RADIUS) pen.lineTo(x + notch * Math.cos(turn), y + notch * Math.sin(turn));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} turn in radians
 * @param {() => void} outline traces a shape around the origin
 */
function traceTurned(pen, x, y, turn, outline) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  outline();
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {{ x: number, y: number }} position
 * @param {Look} [look]
 */
export function drawSelection(pen, camera, { x, y }, look = { type: "" }) {
  const reach = look.collider?.shape === "capsule" ? look.collider.radius : reachOf(look);
  pen.beginPath();
  pen.arc(camera.screenX(x), camera.screenY(y), reach * camera.scale + 7, 0, 2 * Math.PI);
  pen.strokeStyle = theme("text");
  pen.setLineDash([4, 3]);
  pen.stroke();
  pen.setLineDash([]);
}

/**
 * A cross where each actor was recycled while alive, which fades with its age.
 *
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Recycle[]} recycles
 * @param {(tick: number) => number} opacityOf
 */
export function drawRecycles(pen, camera, recycles, opacityOf) {
  pen.fillStyle = pen.strokeStyle = theme("recycled");
  for (const [index, recycle] of recycles.entries()) {
    const x = camera.screenX(recycle.x);
    const y = camera.screenY(recycle.y);
    pen.globalAlpha = opacityOf(recycle.tick);
    if (index < recycles.length - MOST_CROSSES) {
      pen.fillRect(Math.round(x) - 1, Math.round(y) - 1, 3, 3);
      continue;
    }
    pen.beginPath();
    pen.moveTo(x - 3.5, y - 3.5);
    pen.lineTo(x + 3.5, y + 3.5);
    pen.moveTo(x + 3.5, y - 3.5);
    pen.lineTo(x - 3.5, y + 3.5);
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

/**
 * The id of the actor at a pixel: of those whose shape is near it, the one whose centre is nearest.
 *
 * @param {Camera} camera
 * @param {Frame} frame
 * @param {number} screenX
 * @param {number} screenY
 */
export function actorAt(camera, frame, screenX, screenY) {
  let nearest = Infinity;
  let id = null;
  for (let row = 0; row < frame.count; row++) {
    const x = camera.worldX(screenX) - frame.x[row];
    const y = camera.worldY(screenY) - frame.y[row];
    const gap = gapTo(frame.looks[frame.look[row]].collider, x, y, frame.angle[row]);
    if (gap * camera.scale <= PICK_PIXELS && Math.hypot(x, y) < nearest) {
      nearest = Math.hypot(x, y);
      id = frame.id[row];
    }
  }
  return id;
}

/**
 * How far outside a collider a point is, given from the actor's position.
 *
 * @param {Collider | undefined} collider
 * @param {number} x
 * @param {number} y
 * @param {number} degrees
 */
function gapTo(collider, x, y, degrees) {
  if (collider === undefined || collider.shape === "sphere") return Math.hypot(x, y) - (collider?.radius ?? 0);
  const turn = collider.shape === "box" && !collider.turns ? 0 : (degrees * Math.PI) / 180;
  const ahead = x * Math.cos(turn) + y * Math.sin(turn);
  const left = y * Math.cos(turn) - x * Math.sin(turn);
  if (collider.shape === "box") {
    return Math.max(Math.abs(ahead) - collider.halfExtents[0], Math.abs(left) - collider.halfExtents[1]);
  }
  if (collider.shape === "polygon") return gapToPolygon(collider.points, ahead, left);
  return Math.hypot(ahead - Math.min(Math.max(ahead, 0), collider.length), left) - collider.radius;
}

/** @type {(points: number[][], x: number, y: number) => number} 0 inside */
function gapToPolygon(points, x, y) {
  let inside = false;
  let gap = Infinity;
  for (const [index, [fromX, fromY]] of points.entries()) {
    const [toX, toY] = points[(index + 1) % points.length];
    const [dx, dy] = [toX - fromX, toY - fromY];
    if (fromY > y !== toY > y && x < fromX + (dx * (y - fromY)) / dy) inside = !inside;
    const share = Math.min(Math.max(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy), 0), 1);
    gap = Math.min(gap, Math.hypot(x - fromX - share * dx, y - fromY - share * dy));
  }
  return inside ? 0 : gap;
}
