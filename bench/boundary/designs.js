// One type's actors under each design of the script boundary. Boundary.java evaluates a copy of this file for each
// type, or one copy for all, and calls the function that a design returns once a tick.
(function (design, count, memory, arrays, Shared) {
  const target = { x: 3, y: 4 };
  const X = new Float64Array(memory, 0, count);
  const Y = new Float64Array(memory, 8 * count, count);
  const VX = new Float64Array(memory, 16 * count, count);
  const VY = new Float64Array(memory, 24 * count, count);
  const [x, y, vx, vy] = [arrays[0], arrays[1], arrays[2], arrays[3]];

  const finite = (value) => {
    if (typeof value === "number" && Math.abs(value) <= 1e150) return value;
    throw new RangeError("not finite");
  };

  class Plain {
    x = 0.5;
    y = 0.5;
    vx = 0.5;
    vy = 0.5;
  }

  class OverJavaArrays {
    get x() { return x[this.row]; }
    get y() { return y[this.row]; }
    get vx() { return vx[this.row]; }
    set vx(value) { vx[this.row] = finite(value); }
    get vy() { return vy[this.row]; }
    set vy(value) { vy[this.row] = finite(value); }
  }

  class OverTypedArrays {
    get x() { return X[this.row]; }
    get y() { return Y[this.row]; }
    get vx() { return VX[this.row]; }
    set vx(value) { VX[this.row] = finite(value); }
    get vy() { return VY[this.row]; }
    set vy(value) { VY[this.row] = finite(value); }
  }

  const bases = { plain: Plain, copied: Plain, javaArrays: OverJavaArrays, oneAccessor: Shared };
  const Base = bases[design] ?? OverTypedArrays;

  class Missile extends Base {
    onTick(dt) {
      const dx = target.x - this.x;
      const dy = target.y - this.y;
      const pull = (100 * dt) / Math.sqrt(dx * dx + dy * dy + 1);
      this.vx = this.vx * 0.99 + dx * pull;
      this.vy = this.vy * 0.99 + dy * pull;
    }
  }

  const actors = Array.from({ length: count }, (_, row) => Object.assign(new Missile(), { row }));

  function tick(dt) {
    for (let i = 0; i < count; i++) actors[i].onTick(dt);
  }

  function tickCopying(dt) {
    for (let i = 0; i < count; i++) {
      const actor = actors[i];
      actor.x = X[i];
      actor.y = Y[i];
      actor.onTick(dt);
      X[i] = actor.x;
      Y[i] = actor.y;
      VX[i] = actor.vx;
      VY[i] = actor.vy;
    }
  }

  return { tick: design === "copied" ? tickCopying : tick, one: (i, dt) => actors[i].onTick(dt), OverTypedArrays };
});
