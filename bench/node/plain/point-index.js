import Flatbush from "flatbush";
import KDBush from "kdbush";

/** @typedef {{ x: number, y: number }} Point */

/** Queries over moving points. Both libraries are static indexes, built again at a tick's first query. */
export class PointIndex {
  /** @type {any} */
  #tree = null;
  /** @type {any} */
  #boxes = null;
  #points;

  /** @param {Point[]} points */
  constructor(points) {
    this.#points = points;
  }

  forget() {
    this.#tree = this.#boxes = null;
  }

  /** @param {Point} point */
  nearest({ x, y }) {
    if (!this.#boxes) {
      this.#boxes = new Flatbush(this.#points.length, 8);
      for (const each of this.#points) this.#boxes.add(each.x, each.y);
      this.#boxes.finish();
    }
    return this.#points[this.#boxes.neighbors(x, y, 1)[0]];
  }

  /**
   * @param {Point} point
   * @param {number} radius
   */
  within(point, radius) {
    if (!this.#tree) {
      this.#tree = new KDBush(this.#points.length, 16);
      for (const each of this.#points) this.#tree.add(each.x, each.y);
      this.#tree.finish();
    }
    const found = [];
    for (const i of this.#tree.within(point.x, point.y, radius)) {
      if (this.#points[i] !== point) found.push(this.#points[i]);
    }
    return found;
  }
}
