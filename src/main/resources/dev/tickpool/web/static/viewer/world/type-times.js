/** A measurement counts for half as much after this many further ticks. */
const HALF_LIFE_TICKS = 30;

/** The time that each type's tick functions take, averaged over the recent ticks. */
export class TypeTimes {
  /** @type {Map<string, number>} */
  #nanos = new Map();
  #ticks = 0;

  /**
   * @param {Record<string, number>} typeNanos
   * @param {number} ticks how many they cover
   */
  add(typeNanos, ticks) {
    if (ticks <= 0) return;
    const kept = 0.5 ** (ticks / HALF_LIFE_TICKS);
    this.#ticks = this.#ticks * kept + ticks;
    for (const [type, nanos] of this.#nanos) this.#nanos.set(type, nanos * kept);
    for (const [type, nanos] of Object.entries(typeNanos)) this.#nanos.set(type, (this.#nanos.get(type) ?? 0) + nanos);
  }

  /** The slowest type first. */
  perTick() {
    return [...this.#nanos]
      .map(([type, nanos]) => ({ type, nanos: nanos / this.#ticks }))
      .filter(({ nanos }) => nanos >= 1)
      .sort((one, other) => other.nanos - one.nanos);
  }
}
