// Puts pairs of values through every matcher of an `expect`, so that Tickpool's can be held against Jest's.
class Point {
  constructor(x) {
    this.x = x;
  }
}

function ring() {
  const node = { x: 1 };
  node.next = node;
  return node;
}

const values = (expect) => [
  ...[0, -0, 1, 1.004, 1.006, 2, NaN, Infinity, 1n, "", "1", "abc", "b", "x", "a.b", true, false, null, undefined],
  ...[[], [1], [1, 2], [2, 1], [[1]], [{ x: 1 }], [{ x: 1, y: 2 }], [null], [NaN], new Float64Array([1])],
  ...[{}, { x: 1 }, { x: 2 }, { x: 1, y: undefined }, { x: 1, y: 2 }, { y: 2, x: 1 }, { a: { b: 1 } }, { a: {} }],
  ...[new Point(1), ring(), new Date(0), new Date(1), /b/, /c/, new Error("abc"), new Error("x")],
  ...[new Set([1, 2]), new Set([2, 1]), new Set([{ x: 1 }]), new Map([[1, { x: 1 }]]), new Map([[1, { x: 2 }]])],
  ...[expect.any(Number), expect.anything(), expect.closeTo(1), expect.stringContaining("b"), { x: expect.any(Number) }],
  ...[expect.stringMatching(/^a/), expect.arrayContaining([2]), expect.objectContaining({ x: 1 })],
];

const STAND_INS = 8;
const isNumber = (value) => typeof value === "number";
const isPlain = (value) => Array.isArray(value) || (value?.constructor === Object && !value.asymmetricMatch);
const always = () => true;

/** Each with the pairs that it is meant for. On others, Jest and Vitest differ between themselves. */
const MATCHERS = {
  toBe: always,
  toEqual: always,
  toStrictEqual: always,
  toMatchObject: (actual, expected) => isPlain(actual) && isPlain(expected),
  toBeGreaterThan: always,
  toBeGreaterThanOrEqual: always,
  toBeLessThan: always,
  toBeLessThanOrEqual: always,
  toBeCloseTo: (actual, expected) => isNumber(actual) && isNumber(expected),
  toContain: (actual, item) => typeof actual !== "string" || typeof item === "string",
  toContainEqual: (actual) => Array.isArray(actual) || actual instanceof Set,
  toHaveLength: (actual, length) => Number.isInteger(length),
  toHaveProperty: (actual, path) => isPlain(actual) && typeof path === "string" && path !== "",
  toMatch: always,
};

function holds(check) {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}

/** Gives a line for each check that holds, a list at a time. */
export function* verdicts(expect) {
  const held = [];
  const note = (name, check) => {
    if (holds(() => check((actual) => expect(actual)))) held.push(name);
    // A misuse fails under `not` too.
    else if (holds(() => check((actual) => expect(actual).not))) held.push(`not ${name}`);
  };
  const others = values(expect);
  for (const [a, actual] of values(expect).slice(0, -STAND_INS).entries()) {
    for (const name of ["toBeTruthy", "toBeFalsy", "toBeNull", "toBeUndefined", "toBeDefined", "toBeNaN"]) {
      note(`${a} ${name}`, (that) => that(actual)[name]());
    }
    for (const [name, applies] of Object.entries(MATCHERS)) {
      others.forEach((other, b) => {
        if (applies(actual, other)) note(`${a} ${name} ${b}`, (that) => that(actual)[name](other));
      });
    }
    yield held.splice(0);
  }
  const thrower = () => {
    throw new RangeError("abc");
  };
  [undefined, "b", "x", /^a/, /^b/, RangeError, TypeError, new Error("abc"), new Error("ab")].forEach((what, b) => {
    note(`thrower toThrow ${b}`, (that) => that(thrower).toThrow(what));
    note(`quiet toThrow ${b}`, (that) => that(() => {}).toThrow(what));
  });
  yield held;
}
