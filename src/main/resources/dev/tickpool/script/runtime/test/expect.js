// `expect`, as in Jest and Vitest.
import { tests as host } from "../host.js";
import { Failure } from "./failure.js";
import { MATCHERS, STAND_INS } from "./matchers.js";
import { show } from "./show.js";

/** @type {Set<Expectation>} those that no matcher has followed yet */
const unmatched = new Set();
let matches = 0;

/** How many matchers have held so far. */
export const matchesMade = () => matches;

/** `expect(boss.hp > 0);` and `expect(boss.active).toBeTruthy;` check nothing. */
export function requireMatchers() {
  const [first] = unmatched;
  if (first) throw new Failure("expect() checks nothing until a matcher is called, as in .toBe(true)", first.place);
}

class Expectation {
  /** @type {Expectation} the one that `expect` gave, which differs after `not` */
  first = this;
  negated = false;

  /**
   * @param {unknown} actual
   * @param {string | undefined} label
   * @param {unknown} place
   */
  constructor(actual, label, place) {
    this.actual = actual;
    this.label = label;
    this.place = place;
  }

  /** @returns {Expectation} */
  get not() {
    const opposite = new Expectation(this.actual, this.label, this.place);
    return Object.assign(opposite, { first: this.first, negated: !this.negated });
  }

  /** @type {(matcher: import("./matchers.js").Matcher, args: unknown[]) => true} */
  match(matcher, args) {
    unmatched.delete(this.first);
    const [holds, words, details] = matcher(this.actual, ...args);
    if (holds === this.negated) {
      const verdict = `expected ${show(this.actual)} ${this.negated ? "not to" : "to"} ${words()}`;
      const lines = [this.label === undefined ? verdict : `${this.label}: ${verdict}`, ...(details?.() ?? [])];
      throw new Failure(lines.join("\n"), host.here());
    }
    matches++;
    return true;
  }
}

for (const [name, matcher] of Object.entries(MATCHERS)) {
  Object.defineProperty(Expectation.prototype, name, {
    value(/** @type {unknown[]} */ ...args) {
      return this.match(matcher, args);
    },
  });
}

/** @type {(actual: unknown, label?: string) => Expectation} */
function expectation(actual, label) {
  const made = new Expectation(actual, label, host.line());
  unmatched.add(made);
  return made;
}

export const expect = Object.assign(expectation, STAND_INS);
