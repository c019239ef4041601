// What can follow `expect(value)`, and what can stand for a value inside what is expected.
import { refuse } from "../checks.js";
import { differences, equal, linesOf } from "./equality.js";
import { show } from "./show.js";

/**
 * The words are made only for a failure. They follow "expected VALUE to", and further lines may follow them.
 *
 * @typedef {[holds: boolean, words: () => string, details?: () => string[]]} Match
 * @typedef {(actual: any, ...args: any[]) => Match} Matcher
 */

/** @type {(value: any, what: string) => number} a comparison with undefined would be false, and pass under `not` */
const numeric = (value, what) =>
  typeof value === "number" || typeof value === "bigint" ? /** @type {number} */ (value) : refuse(what, "a number", value);

/** @type {(words: string, holds: (actual: number, bound: number) => boolean) => Matcher} */
const comparing = (words, holds) => (actual, bound) => [
  holds(numeric(actual, `a value that is to be ${words} another`), numeric(bound, "the bound")),
  () => `be ${words} ${show(bound)}`,
];

/** @type {(words: string, holds: (actual: unknown) => unknown) => Matcher} */
const being =
  (words, holds) =>
  (actual, ...extra) =>
    extra.length > 0
      ? refuse(`what follows "be ${words}"`, "nothing", extra[0])
      : [Boolean(holds(actual)), () => `be ${words}`];

/** @type {(words: string, mode: import("./equality.js").Mode) => Matcher} */
const equalling = (words, mode) => (actual, expected) => {
  if (mode === "subset" && (typeof actual !== "object" || actual === null)) {
    refuse("a value that is to match an object", "an object", actual);
  }
  const found = differences(actual, expected, mode);
  return [found.length === 0, () => `${words} ${show(expected)}`, () => linesOf(found)];
};

/** @type {(actual: any) => unknown[]} */
const itemsOf = (actual) =>
  typeof actual?.[Symbol.iterator] === "function"
    ? [...actual]
    : refuse("a value that is to contain another", "an array, a set or text", actual);

/** @type {(text: string, pattern: unknown) => boolean} */
const hasMatch = (text, pattern) =>
  pattern instanceof RegExp
    ? text.search(pattern) >= 0
    : text.includes(typeof pattern === "string" ? pattern : refuse("a pattern", "text or a RegExp", pattern));

/** @type {(actual: number, expected: number, digits: number) => boolean} */
const isClose = (actual, expected, digits) => actual === expected || Math.abs(actual - expected) < 10 ** -digits / 2;

/** @type {Matcher} */
function toThrow(actual, expected) {
  if (typeof actual !== "function") refuse("a value that is to throw", "a function", actual);
  const words = () => (expected === undefined ? "throw" : `throw ${show(expected)}`);
  try {
    actual();
  } catch (/** @type {any} */ thrown) {
    const message = String(thrown?.message ?? thrown);
    const fits =
      expected === undefined ||
      (typeof expected === "function"
        ? thrown instanceof expected
        : expected instanceof Error
          ? message === expected.message
          : hasMatch(message, expected));
    return [fits, words, () => [`it threw ${show(thrown)}`]];
  }
  return [false, words];
}

/** @type {Matcher} */
function toHaveProperty(actual, path, ...value) {
  if (actual === null || actual === undefined) refuse("a value that is to have a property", "an object", actual);
  const keys = Array.isArray(path) ? path : String(path).match(/[^.[\]]+/g) ?? [path];
  const holder = keys.slice(0, -1).reduce((at, key) => at?.[key], actual);
  const has = holder !== null && holder !== undefined && keys.at(-1) in Object(holder);
  const found = holder?.[keys.at(-1)];
  return [
    has && (value.length === 0 || equal(found, value[0])),
    () => `have the property ${show(path)}${value.length === 0 ? "" : ` with the value ${show(value[0])}`}`,
    () => (has ? [`it is ${show(found)}`] : []),
  ];
}

/** @type {Record<string, Matcher>} */
export const MATCHERS = {
  toBe: (actual, expected) => [
    Object.is(actual, expected),
    () => `be ${show(expected)}`,
    () => (actual !== expected && equal(actual, expected) ? ["they are equal, but two objects: use toEqual"] : []),
  ],
  toEqual: equalling("equal", "equal"),
  toStrictEqual: equalling("strictly equal", "strict"),
  toMatchObject: equalling("match", "subset"),
  toBeTruthy: being("truthy", (actual) => actual),
  toBeFalsy: being("falsy", (actual) => !actual),
  toBeNull: being("null", (actual) => actual === null),
  toBeUndefined: being("undefined", (actual) => actual === undefined),
  toBeDefined: being("defined", (actual) => actual !== undefined),
  toBeNaN: being("NaN", Number.isNaN),
  toBeGreaterThan: comparing("greater than", (actual, bound) => actual > bound),
  toBeGreaterThanOrEqual: comparing("at least", (actual, bound) => actual >= bound),
  toBeLessThan: comparing("less than", (actual, bound) => actual < bound),
  toBeLessThanOrEqual: comparing("at most", (actual, bound) => actual <= bound),
  toBeCloseTo: (actual, expected, digits = 2) => [
    isClose(numeric(actual, "a value that is to be close to another"), numeric(expected, "the other"), digits),
    () => `be within ${Number(`5e${-digits - 1}`) || 10 ** -digits / 2} of ${show(expected)}`,
  ],
  toBeInstanceOf: (actual, type) => [actual instanceof type, () => `be an instance of ${show(type)}`],
  toBeTypeOf: (actual, type) => [typeof actual === type, () => `be of the type ${type}`],
  toBeOneOf: (actual, choices) => [
    itemsOf(choices).some((choice) => equal(actual, choice)),
    () => `be one of ${show(choices)}`,
  ],
  toSatisfy: (actual, predicate) => [Boolean(predicate(actual)), () => `satisfy ${predicate}`],
  toContain: (actual, item) => [
    typeof actual === "string" && !(item instanceof RegExp)
      ? hasMatch(actual, item)
      : itemsOf(actual).some((each) => each === item),
    () => `contain ${show(item)}`,
  ],
  toContainEqual: (actual, item) => [
    itemsOf(actual).some((each) => equal(each, item)),
    () => `contain an item that equals ${show(item)}`,
  ],
  toHaveLength: (actual, length) => [
    numeric(actual?.length, "the value's length") === numeric(length, "a length"),
    () => `have a length of ${length}`,
    () => [`its length is ${actual.length}`],
  ],
  toHaveProperty,
  toMatch: (actual, pattern) => [
    hasMatch(typeof actual === "string" ? actual : refuse("a value that is to match", "text", actual), pattern),
    () => `match ${show(pattern)}`,
  ],
  toThrow,
  toThrowError: toThrow,
};

/** @type {(name: string, fits: (actual: any, ...args: any[]) => boolean) => [string, (...args: any[]) => object]} */
const standIn = (name, fits) => [
  name,
  (...args) => ({
    asymmetricMatch: (/** @type {unknown} */ actual) => fits(actual, ...args),
    toString: () => `${name}(${args.map((each) => show(each)).join(", ")})`,
  }),
];

/** As in `toEqual({ id: expect.any(Number) })`. */
export const STAND_INS = Object.fromEntries([
  standIn("anything", (actual) => actual !== null && actual !== undefined),
  standIn("any", (actual, type) =>
    type === Object ? typeof actual === "object" : actual !== null && actual !== undefined && Object(actual) instanceof type,
  ),
  standIn("closeTo", (actual, near, digits = 2) => typeof actual === "number" && isClose(actual, near, digits)),
  standIn("stringContaining", (actual, text) => typeof actual === "string" && actual.includes(text)),
  standIn("stringMatching", (actual, pattern) => typeof actual === "string" && hasMatch(actual, new RegExp(pattern))),
  standIn(
    "arrayContaining",
    (actual, items) => Array.isArray(actual) && itemsOf(items).every((item) => actual.some((has) => equal(has, item))),
  ),
  standIn(
    "objectContaining",
    (actual, members) =>
      typeof actual === "object" &&
      actual !== null &&
      Object.entries(members).every(([key, value]) => key in actual && equal(actual[key], value)),
  ),
]);
