// Plays one test, a step at the end of each tick. dev.tickpool.script.ScriptTest calls these.
import { world } from "tickpool";
import { tests as host, world as engine } from "../host.js";
import { DONE, isGenerator, resume } from "../timers.js";
import { exchange } from "../world.js";
import { checkStanding, finishConditions, looseWithin, progress } from "./conditions.js";
import { requireMatchers } from "./expect.js";
import { droppedCoroutine } from "./explain.js";
import { Failure } from "./failure.js";
import { declared, endDeclarations } from "./suite.js";

export { list } from "./suite.js";

/** @import { Group, Test } from "./suite.js" */

const UNITS_PER_TICK = /** @type {number} */ (engine.unitsPerTick());

/** @type {Test} */
let test;
/** @type {Generator<unknown>} */
let coroutine;
/** When the body goes on, in the engine's units, so that its waits add up as an actor's do. */
let due = 0;
let deadline = 0;

/** @returns {string} JSON */
export const names = () => JSON.stringify([...declared.keys()]);

/** @type {(name: string) => boolean} false if the file has no such test */
export function choose(name) {
  endDeclarations();
  if (!declared.has(name)) return false;
  test = /** @type {Test} */ (declared.get(name));
  coroutine = whole();
  deadline = host.units(test.timeLimit);
  exchange.testing = true;
  return true;
}

/** @returns {string} the options of the chosen test that only a command can apply, in words; empty if it has none */
export function outsideOptions() {
  const scenario = test.scenario === undefined ? [] : [`the scenario ${test.scenario}`];
  return [...scenario, ...test.sets.map((assignment) => `--set ${assignment}`)].join(", ");
}

/** The test's own function, for a failure that has no better line. */
export const body = () => test.body;

function* whole() {
  /** @type {Group[]} the outermost first */
  const groups = [];
  for (let group = test.parent; group !== null; group = group.parent) groups.unshift(group);
  for (const step of groups.flatMap((group) => group.before)) yield* part(step, []);
  yield* part(test.body, test.args);
  // No tick shows what the body's last step did.
  checkStanding();
  for (const step of groups.flatMap((group) => group.after).reverse()) yield* part(step, []);
  yield* finishConditions();
  requireMatchers();
}

/** @type {(code: any, args: unknown[]) => Generator<unknown>} */
function* part(code, args) {
  const dropped = droppedCoroutine(code);
  if (dropped) {
    throw new Failure(`${dropped}() is a coroutine, and does nothing without yield* before it`, host.placeOf(code));
  }
  const isAsync = String(code[Symbol.toStringTag]).startsWith("Async");
  const result = isAsync ? null : code(...args);
  if (isAsync || result instanceof Promise) {
    const advice = "write function* () { … }, and wait with yield and yield* in place of await";
    throw new Failure(`a test cannot be async, since the world's time is its own: ${advice}`, host.placeOf(code));
  }
  if ((isGenerator(result) ? yield* result : result) === false) {
    throw new Failure("the test's body returned false, which checks nothing: use expect", host.placeOf(code));
  }
}

/** @returns {boolean} whether the test is over */
export function endOfTick() {
  try {
    checkStanding();
    if (advance()) return true;
  } catch (error) {
    // What a forgotten `yield*` leads to says less than that it was forgotten.
    const failure = looseWithin() ?? error;
    if (!(failure instanceof Failure)) throw failure;
    host.fail(failure.message, failure.place);
    return true;
  }
  if (world.stopped !== null) return giveUp(`the world stopped ("${world.stopped}") before the test had ended`);
  if (world.tick * UNITS_PER_TICK < deadline) return false;
  return giveUp(`the test has not ended after ${test.timeLimit} s of the world's time, which is its timeLimit`);
}

/** @returns {boolean} whether the body has ended */
function advance() {
  const now = world.tick * UNITS_PER_TICK;
  while (due <= now) {
    progress.inBody = true;
    const seconds = resume(coroutine);
    progress.inBody = false;
    if (seconds === DONE) return true;
    due = seconds === 0 ? now + UNITS_PER_TICK : due + host.units(seconds);
  }
  return false;
}

/** @param {string} message */
function giveUp(message) {
  host.fail(message, null);
  // Text that is thrown into a generator takes the place of its yield, which is the line that the failure then gets.
  coroutine.throw(message);
  return true;
}
