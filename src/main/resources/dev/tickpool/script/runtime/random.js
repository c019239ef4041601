// Named streams of random numbers. Each call draws exactly one.
import { finite, number, refuse } from "./checks.js";
import { world } from "./host.js";

/** @param {string} name */
export function randomStream(name) {
  const roller = world.stream(name);
  /** @type {() => number} */
  const next = () => world.draw(roller);
  return Object.freeze({
    next,
    /** @type {(min: number, max: number) => number} */
    range: (min, max) => finite(min, "range's min") + (finite(max, "range's max") - min) * next(),
    /** @type {(min: number, max: number) => number} */
    int(min, max) {
      if (!Number.isSafeInteger(min)) refuse("int's min", "a whole number", min);
      if (!Number.isSafeInteger(max) || max < min) refuse("int's max", `a whole number of at least ${min}`, max);
      return min + Math.floor(next() * (max - min + 1));
    },
    /** @type {(choices: unknown[]) => unknown} */
    pick(choices) {
      if (!Array.isArray(choices)) refuse("pick's argument", "an array", choices);
      if (choices.length === 0) throw new RangeError("pick cannot choose from an empty array");
      return choices[Math.floor(next() * choices.length)];
    },
    /** @type {(probability: number) => boolean} */
    chance: (probability) => number(probability, "chance's probability") > next(),
  });
}
