// The method: check that the sides do the same work, warm them, and then let them take turns.

/** @typedef {import("./sides.js").Side} Side */
/** @typedef {import("./sides.js").Lap} Lap */

/**
 * @typedef {object} Options
 * @property {boolean} alone leaves out the other side of each row
 * @property {number} warm seconds for each of Tickpool's processes
 * @property {number} rounds
 * @property {number} millis the length of a turn
 * @property {string} against the commit that commands and the service are compared with
 * @property {string[]} jvm more flags for Tickpool's JVMs
 * @property {RegExp} only picks the cases of `growth`
 */

/**
 * A comparison, by the time that `ours` takes over the time that `other` takes.
 *
 * @typedef {object} Row
 * @property {Side} ours
 * @property {Side} other
 * @property {boolean} [bytes] whether to show what each allocates
 */

/** @typedef {Map<Side, Lap[]>} Laps */

/**
 * @param {Row[]} rows
 * @param {Options} options
 * @param {{ ticks?: number, sameWork?: boolean }} start how many ticks reach a steady state; the counts are from then
 * @returns {Promise<Laps>}
 */
export async function contest(rows, options, { ticks = 0, sameWork = false }) {
  const sides = [...new Set(rows.flatMap(({ ours, other }) => (options.alone ? ours : [ours, other])))];
  const counts = [];
  for (const side of sides) counts.push(await side.count(ticks));
  if (sameWork) checkCounts(sides, counts);

  for (const host of new Set(sides.map((side) => side.host ?? side))) {
    const together = sides.filter((side) => (side.host ?? side) === host && side.warm !== 0);
    await warm(together, together[0]?.warm ?? options.warm);
  }

  /** @type {Laps} */
  const laps = new Map(sides.map((side) => [side, []]));
  for (let round = 0; round < options.rounds; round++) {
    for (const side of round % 2 === 0 ? sides : sides.toReversed())
      laps.get(side)?.push(await side.time(options.millis));
  }
  return laps;
}

/**
 * Sides of one process warm in turns, so that its compiled code has seen them all.
 *
 * @param {Side[]} sides
 * @param {number} seconds
 */
async function warm(sides, seconds) {
  const end = performance.now() + seconds * 1000;
  while (performance.now() < end) {
    for (const side of sides) await side.time(250);
  }
}

/**
 * @param {Side[]} sides
 * @param {Record<string, number>[]} counts
 */
function checkCounts(sides, counts) {
  sides.forEach(({ name, tolerance = 0 }, i) => {
    console.error(`  ${name}: ${JSON.stringify(counts[i])}`);
    for (const key of Object.keys({ ...counts[0], ...counts[i] })) {
      const allowed = key === "spawns" ? 0 : tolerance * counts[0][key];
      if (!(Math.abs(counts[i][key] - counts[0][key]) <= allowed)) {
        throw new Error(
          `${name} does other work than ${sides[0].name}: ${counts[i][key]} ${key}, not ${counts[0][key]}`,
        );
      }
    }
  });
}
