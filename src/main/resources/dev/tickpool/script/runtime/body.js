// The members of an actor that scripts use in their hot loops.
//
// Each type gets its own copy of this module, so that every property access here sees one shape of object; shared
// by ten types, they are eleven times slower. For the same reason the fast paths reach everything through `this`: on a
// shared engine, a variable of the module costs more than the rest of a getter.
import { checkPoint, finiteFor } from "./checks.js";

/**
 * What `bind` in objects.js puts on an actor's object, out of sight of Object.keys.
 *
 * @typedef {{$table: import("./table.js").Table, $row: number, $handle: number, $more: import("./objects.js").More | null}} Bound
 */

export class Body extends /** @type {new () => Bound} */ (/** @type {unknown} */ (Object)) {
  get id() {
    const life = this.$table.life[this.$row];
    return life < 0 ? -life : life;
  }

  get active() {
    return this.$table.life[this.$row] > 0;
  }

  // Beyond 1e150 a move could overflow, which the engine must then watch for. NaN fails both comparisons.
  // Dividing by 1 makes a double of a large whole number, which GraalJS keeps in a form that a column cannot take.

  get x() {
    return this.$table.x[this.$row];
  }

  set x(value) {
    const table = this.$table;
    if (typeof value === "number" && value < 1e150 && value > -1e150 && table.freePosition) {
      table.x[this.$row] = value / 1;
    } else {
      table.host.place(this.$handle, finiteFor(this, value, "x"), table.y[this.$row], table.z[this.$row]);
    }
  }

  get y() {
    return this.$table.y[this.$row];
  }

  set y(value) {
    const table = this.$table;
    if (typeof value === "number" && value < 1e150 && value > -1e150 && table.freePosition) {
      table.y[this.$row] = value / 1;
    } else {
      table.host.place(this.$handle, table.x[this.$row], finiteFor(this, value, "y"), table.z[this.$row]);
    }
  }

  get z() {
    return this.$table.z[this.$row];
  }

  set z(value) {
    const table = this.$table;
    table.host.place(this.$handle, table.x[this.$row], table.y[this.$row], finiteFor(this, value, "z"));
  }

  get vx() {
    return this.$table.vx[this.$row];
  }

  set vx(value) {
    const table = this.$table;
    if (typeof value === "number" && value < 1e150 && value > -1e150 && table.freeVelocity) {
      table.vx[this.$row] = value / 1;
    } else {
      table.host.setVelocity(this.$handle, finiteFor(this, value, "vx"), table.vy[this.$row], table.vz[this.$row]);
    }
  }

  get vy() {
    return this.$table.vy[this.$row];
  }

  set vy(value) {
    const table = this.$table;
    if (typeof value === "number" && value < 1e150 && value > -1e150 && table.freeVelocity) {
      table.vy[this.$row] = value / 1;
    } else {
      table.host.setVelocity(this.$handle, table.vx[this.$row], finiteFor(this, value, "vy"), table.vz[this.$row]);
    }
  }

  get vz() {
    return this.$table.vz[this.$row];
  }

  set vz(value) {
    const table = this.$table;
    table.host.setVelocity(this.$handle, table.vx[this.$row], table.vy[this.$row], finiteFor(this, value, "vz"));
  }

  get angle() {
    return this.$table.angle[this.$row];
  }

  set angle(value) {
    this.$table.host.setAngle(this.$handle, finiteFor(this, value, "angle"));
  }

  get speed() {
    const { $table: table, $row: row } = this;
    return Math.sqrt(table.vx[row] * table.vx[row] + table.vy[row] * table.vy[row] + table.vz[row] * table.vz[row]);
  }

  set speed(value) {
    this.$table.host.setSpeed(this.$handle, finiteFor(this, value, "speed"));
  }

  /** @param {any} target */
  distanceTo(target) {
    const x = target?.x;
    const y = target?.y;
    const z = target?.z ?? 0;
    const numbers =
      typeof target === "object" && typeof x === "number" && typeof y === "number" && typeof z === "number";
    if (!numbers || (x + y + z) * 0 !== 0) checkPoint(target, x, y, z, "distanceTo's argument");
    const table = this.$table;
    const row = this.$row;
    const dx = x - table.x[row];
    const dy = y - table.y[row];
    const dz = z - table.z[row];
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /**
   * @param {any} target
   * @returns {number}
   */
  angleTo(target) {
    const table = this.$table;
    return table.host.angleTo(table.x[this.$row], table.y[this.$row], target, target?.x, target?.y, 0);
  }

  /**
   * @param {any} target
   * @param {number} speed
   * @returns {boolean}
   */
  moveToward(target, speed) {
    return this.$table.host.moveToward(this.$handle, target, target?.x, target?.y, target?.z, speed);
  }

  /**
   * @param {any} target
   * @param {number} maxDegrees
   * @returns {boolean}
   */
  turnToward(target, maxDegrees) {
    return this.$table.host.turnToward(this.$handle, target, target?.x, target?.y, 0, maxDegrees);
  }
}
