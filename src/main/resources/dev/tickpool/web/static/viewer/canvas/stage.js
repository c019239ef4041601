import { byId } from "../dom.js";
import { actorAt, drawActors, drawRecycles, drawSelection } from "./actors.js";
import { drawBackdrop } from "./backdrop.js";
import { areaAround, Camera } from "./camera.js";
import { drawDrawings } from "./drawings.js";

/**
 * @import { Layers } from "../panels/layers.js"
 * @import { Area } from "./camera.js"
 * @import { Frame } from "../world/frame.js"
 * @import { Session } from "../world/session.js"
 */

const ZOOM_STEP = 1.4;
const CLICK_PIXELS = 4;
const MARK_SECONDS = 0.5;
/** Without bounds, the view widens to hold the actors for this long. After that they may be shots that never end. */
const WIDENING_SECONDS = 5;

/** The canvas, with its camera and the pointer's gestures. */
export class Stage {
  canvas = byId("canvas", HTMLCanvasElement);
  #camera = new Camera();
  /**
   * What the camera is fitted to, until the user moves it.
   *
   * @type {{ area: Area, since: number } | "nothing yet" | "by hand"}
   */
  #fitted = "nothing yet";
  /** @type {Frame | undefined} */
  #frame;
  #changed;

  /**
   * @param {() => void} changed
   * @param {(id: number | null) => void} clicked
   */
  constructor(changed, clicked) {
    this.#changed = changed;
    new ResizeObserver(changed).observe(this.canvas);
    this.canvas.addEventListener("pointerdown", (event) => this.#press(event, clicked));
    this.canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    byId("zoom-in").addEventListener("click", () => this.zoom(1));
    byId("zoom-out").addEventListener("click", () => this.zoom(-1));
    byId("fit").addEventListener("click", () => this.fit());
  }

  fit() {
    this.#fitted = "nothing yet";
    this.#changed();
  }

  /**
   * @param {number} steps
   * @param {number} [screenX]
   * @param {number} [screenY]
   */
  zoom(steps, screenX, screenY) {
    this.#camera.zoom(ZOOM_STEP ** steps, screenX, screenY);
    this.#movedByHand();
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  drag(right, down) {
    this.#camera.drag(right, down);
    this.#movedByHand();
  }

  /**
   * @param {Session} session
   * @param {(type: string) => string} colourOf
   * @param {Layers} layers
   * @param {number | null} selected an id
   * @param {{ x: number, y: number } | undefined} returned where that one was last, if it has just been returned
   */
  draw({ frame, source }, colourOf, layers, selected, returned) {
    const pen = this.#readyPen();
    if (pen === null) return;
    this.#frame = frame;
    if (frame !== undefined) this.#keepFitted(frame, source.bounds);
    drawBackdrop(pen, this.#camera, source.bounds);
    if (frame === undefined) return;
    drawActors(pen, this.#camera, frame, colourOf);
    drawDrawings(pen, this.#camera, layers.show(frame, selected), layers.colourOf);
    const markTicks = Math.ceil(MARK_SECONDS * source.tickRate);
    drawRecycles(pen, this.#camera, frame.recycles, (tick) => Math.max(1 - (frame.tick - tick) / markTicks, 0));
    const row = selected === null ? -1 : frame.id.indexOf(selected);
    if (row >= 0) drawSelection(pen, this.#camera, { x: frame.x[row], y: frame.y[row] }, frame.looks[frame.look[row]]);
    else if (returned) drawSelection(pen, this.#camera, returned);
  }

  #readyPen() {
    const { canvas } = this;
    const width = Math.round((this.#camera.width = canvas.clientWidth) * devicePixelRatio);
    const height = Math.round((this.#camera.height = canvas.clientHeight) * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d", { alpha: false });
    pen?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    return pen;
  }

  /**
   * @param {Frame} frame
   * @param {Source["bounds"]} bounds
   */
  #keepFitted(frame, bounds) {
    if (this.#fitted === "by hand") return;
    if (this.#fitted === "nothing yet") this.#fitted = { area: areaAround(frame, null), since: frame.time };
    if (frame.time < this.#fitted.since + WIDENING_SECONDS) this.#fitted.area = areaAround(frame, this.#fitted.area);
    this.#camera.fit({ ...this.#fitted.area, ...bounds });
  }

  #movedByHand() {
    this.#fitted = "by hand";
    this.#changed();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.zoom(-pixels / 200, event.offsetX, event.offsetY);
  }

  /**
   * A press that moves is a drag. One that does not is a click on what was there when it began.
   *
   * @param {PointerEvent} press
   * @param {(id: number | null) => void} clicked
   */
  #press(press, clicked) {
    if (press.button > 1 || !press.isPrimary) return;
    const { canvas } = this;
    const actor = this.#frame ? actorAt(this.#camera, this.#frame, press.offsetX, press.offsetY) : null;
    let last = press;
    const move = (/** @type {PointerEvent} */ event) => {
      const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (!event.isPrimary || (last === press && Math.hypot(right, down) < CLICK_PIXELS)) return;
      canvas.classList.add("dragged");
      this.drag(right, down);
      last = event;
    };
    const release = () => {
      canvas.removeEventListener("pointermove", move);
      canvas.classList.remove("dragged");
      if (last === press) clicked(actor);
    };
    canvas.setPointerCapture(press.pointerId);
    canvas.addEventListener("pointermove", move);
    canvas.addEventListener("lostpointercapture", release, { once: true });
  }
}
