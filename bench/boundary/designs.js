// One type's actors under each way of keeping their positions. Boundary.java evaluates a copy of this file for each
// type, and calls the `tick` that it gets back once a tick.

const target = { x: 3, y: 4 };

class PlainFields {
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
}

export class Accessors {
  get x() {
    return this.table.x[this.row];
  }

  get y() {
    return this.table.y[this.row];
  }

  get vx() {
    return this.table.vx[this.row];
  }

  set vx(value) {
    if (typeof value === "number" && value < 1e150 && value > -1e150) this.table.vx[this.row] = value;
  }

  get vy() {
    return this.table.vy[this.row];
  }

  set vy(value) {
    if (typeof value === "number" && value < 1e150 && value > -1e150) this.table.vy[this.row] = value;
  }
}

export function actorsOf(design, type, count, FirstAccessors, ...columns) {
  const [x, y, vx, vy] = columns.map((column) =>
    design === "BYTE_BUFFERS" ? new Float64Array(new ArrayBuffer(column)) : column,
  );
  const table = { x, y, vx, vy };
  const bases = { PLAIN_FIELDS: PlainFields, CALL_EACH: PlainFields, ONE_SET_OF_ACCESSORS: FirstAccessors };

  class Missile extends (bases[design] ?? Accessors) {
    onTick(dt) {
      const dx = target.x - this.x;
      const dy = target.y - this.y;
      const pull = (100 * dt) / Math.sqrt(dx * dx + dy * dy + 1);
      this.vx = this.vx * 0.99 + dx * pull;
      this.vy = this.vy * 0.99 + dy * pull;
    }
  }

  // A field of its own gives each type its own shape, as real types have.
  const made = Array.from({ length: count }, (_, row) => Object.assign(new Missile(), { [`f${type}`]: 0, table, row }));
  return {
    tickOne: (index, dt) => made[index].onTick(dt),
    tick(dt) {
      const actors = made;
      for (let i = 0; i < actors.length; i++) actors[i].onTick(dt);
    },
  };
}
