// `within`, `always` and `never`: conditions that are checked at the end of each tick.
import { world } from "tickpool";
import { refuse } from "../checks.js";
import { tests as host, world as engine } from "../host.js";
import { isGenerator } from "../timers.js";
import { exchange } from "../world.js";
import { matchesMade } from "./expect.js";
import { sourceOf, valuesIn } from "./explain.js";
import { Failure } from "./failure.js";

/** @import { Coroutine } from "tickpool" */

export const progress = { inBody: false };

class Condition {
  /** What an `expect` inside it said when it was last checked. */
  complaint = "";
  /** The last tick that ended before it was set. */
  since = world.tick;
  /** Whether a `within` came after it. */
  waitedOn = false;

  /**
   * @param {string} call
   * @param {unknown} code
   */
  constructor(call, code) {
    if (!exchange.testing) throw new Error(`${call}() belongs inside a test`);
    this.call = call;
    this.code =
      typeof code === "function" ? code : refuse(`${call}'s condition`, "a function, as in () => boss.hp > 0", code);
    this.place = host.here();
    const source = String(code);
    if (/^(\(\s*\)\s*=>\s*\{|function\b)/.test(source) && !/\b(return|expect)\b/.test(source) && call === "never") {
      throw new Failure("never's condition returns nothing, so it could not fail: add a return", this.place);
    }
  }

  /** Its value. One that only calls `expect` holds if all of those calls do. */
  check() {
    const before = matchesMade();
    this.complaint = "";
    let value;
    try {
      value = this.code();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.complaint = error.message;
      return false;
    }
    if (value instanceof Promise || isGenerator(value) || typeof value === "function") {
      throw new Failure(`${this.call}'s condition must give its answer at once, as a plain value`, this.place);
    }
    if (Array.isArray(value) && value.length === 0) {
      throw new Failure(`${this.call}'s condition gives an empty array, which is truthy: use its length`, this.place);
    }
    return value === undefined && matchesMade() > before ? true : value;
  }

  /** @param {string} verdict */
  failure(verdict) {
    const details = this.complaint === "" ? valuesIn(this.code) : [this.complaint];
    return new Failure([`${verdict}: ${sourceOf(this.code)}`, ...details].join("\n"), this.place);
  }
}

/** @type {Condition[]} those of `always` and `never` */
const standing = [];

/** @type {Set<Condition>} those of `within` that no `yield*` has started */
const unstarted = new Set();

/** @param {unknown} condition */
export const always = (condition) => void standing.push(new Condition("always", condition));

/** @param {unknown} condition */
export const never = (condition) => void standing.push(new Condition("never", condition));

/** @type {(seconds: number, condition: unknown) => Coroutine} */
export function within(seconds, code) {
  if (typeof seconds !== "number" || !(seconds >= 0)) refuse("within's first argument", "0 or more seconds", seconds);
  const condition = new Condition("within", code);
  unstarted.add(condition);
  return wait(seconds, condition);
}

/** @type {(seconds: number, condition: Condition) => Coroutine} */
function* wait(seconds, condition) {
  unstarted.delete(condition);
  for (const earlier of standing) earlier.waitedOn = true;
  const last = world.tick + Math.ceil(host.units(seconds) / engine.unitsPerTick());
  for (;;) {
    if (!progress.inBody) return host.fail("within() waits only in a test's body, with yield*", condition.place);
    const value = condition.check();
    if (value) return value;
    if (world.tick >= last) throw condition.failure(`not true within ${seconds} s`);
    if (world.stopped !== null) throw condition.failure(`the world stopped ("${world.stopped}") before this was true`);
    yield;
  }
}

export function checkStanding() {
  for (const condition of standing) {
    if (condition.since === world.tick) continue;
    const holds = Boolean(condition.check());
    if (holds !== (condition.call === "always")) {
      throw condition.failure(holds ? "should never be true, but is" : "should always be true, but is not");
    }
  }
}

/** @returns {Failure | null} */
export function looseWithin() {
  const [loose] = unstarted;
  return loose ? new Failure("within() waits for nothing without yield*: write yield* within(…)", loose.place) : null;
}

/** Refuses a test whose body has ended before its conditions were put to the test. */
export function* finishConditions() {
  const loose = looseWithin();
  if (loose) throw loose;
  const unchecked = standing.filter((condition) => condition.since === world.tick);
  const idle = unchecked.find((condition) => !condition.waitedOn);
  if (idle) {
    const advice = "it holds from the next tick to the test's end, so wait after it, as with yield 1";
    throw new Failure(`no tick follows this ${idle.call}(), so it checked nothing: ${advice}`, idle.place);
  }
  // The body did wait, but for something that was true at once.
  if (unchecked.length > 0) yield;
}
