/** A world at the end of a tick. Its actors are in columns, in spawn order. */
export class Frame {
  /** @param {ArrayBuffer} packed as openapi.yaml describes it */
  constructor(packed) {
    const [count] = new Float64Array(packed, 0, 1);
    this.count = count;
    this.id = new Float64Array(packed, 8, count);
    this.x = new Float32Array(packed, endOf(this.id), count);
    this.y = new Float32Array(packed, endOf(this.x), count);
    this.angle = new Float32Array(packed, endOf(this.y), count);
    this.look = new Int32Array(packed, endOf(this.angle), count);
    /** @type {WireFrame} */
    const wire = JSON.parse(new TextDecoder().decode(packed.slice(endOf(this.look))));
    this.revision = wire.revision;
    this.tick = wire.tick;
    this.time = wire.time;
    this.hash = wire.hash;
    this.stopped = wire.stopped;
    this.input = wire.input;
    this.metrics = wire.metrics;
    this.pools = wire.pools;
    this.looks = wire.looks;
    this.recycles = wire.recycles;
    this.drawings = wire.drawings;
    this.droppedDrawings = wire.droppedDrawings;
    this.typeNanos = wire.typeNanos;
    this.timedTicks = wire.timedTicks;
  }

  /** @returns {Map<string, number>} */
  countByType() {
    const byLook = new Uint32Array(this.looks.length);
    for (const look of this.look) byLook[look]++;
    const byType = new Map();
    this.looks.forEach(({ type }, look) => byType.set(type, (byType.get(type) ?? 0) + byLook[look]));
    return byType;
  }
}

/** @param {ArrayBufferView} column */
function endOf({ byteOffset, byteLength }) {
  return byteOffset + byteLength;
}

/**
 * How far from its position an actor's collider may reach.
 *
 * @param {Look} look
 */
export function reachOf({ collider }) {
  if (collider === undefined) return 0;
  if (collider.shape === "box") return Math.hypot(collider.halfExtents[0], collider.halfExtents[1]);
  if (collider.shape === "polygon") return Math.max(...collider.points.map(([x, y]) => Math.hypot(x, y)));
  return collider.radius + (collider.shape === "capsule" ? collider.length : 0);
}

/**
 * Half of the width and height that an actor may cover. An upright box keeps its sides, or a long wall would be a block.
 *
 * @param {Look} look
 * @param {number} [share] of its reach, for any other shape
 */
export function halvesOf(look, share = 1) {
  const { collider } = look;
  const half = share * reachOf(look);
  return collider?.shape === "box" && !collider.turns ? collider.halfExtents.slice(0, 2) : [half, half];
}
