// The tests that a file declares as it loads. Each world loads the whole file, and then plays one of them.
import { onlyKeys, refuse } from "../checks.js";
import { tests as host } from "../host.js";
import { show } from "./show.js";

/**
 * @typedef {object} Group a `describe`, or the whole file. Its settings include those of the groups around it
 * @property {Group | null} parent
 * @property {string} name
 * @property {boolean} skipped
 * @property {string} [scenario]
 * @property {string[]} sets as `--set` takes them
 * @property {string} [seeds]
 * @property {number} timeLimit in seconds of the world
 * @property {Function[]} before
 * @property {Function[]} after
 */

/** @typedef {Group & {body: Function, args: unknown[]}} Test */

const OPTIONS = ["scenario", "set", "seeds", "timeLimit"];
const DEFAULT_TIME_LIMIT = 600;
const MOST_TESTS = 100_000;

/** @type {Map<string, Test>} by full name */
export const declared = new Map();

/** @type {Map<string, number>} how many tests have asked for each name */
const namesakes = new Map();

/** @type {Group | null} where a test would go now; null once the file has loaded */
let open = { parent: null, name: "", skipped: false, sets: [], timeLimit: DEFAULT_TIME_LIMIT, before: [], after: [] };

export function endDeclarations() {
  open = null;
}

/** @param {string} call */
function openGroup(call) {
  if (open === null) throw new Error(`${call}() belongs at the top of a test file or in describe(), not inside a test`);
  return open;
}

/** @type {(key: string, value: unknown) => unknown} JSON would turn these into null, or leave them out */
function onlyData(key, value) {
  const isData = typeof value === "number" ? Number.isFinite(value) : /^(string|boolean|object)$/.test(typeof value);
  return isData ? value : refuse(`the value of set${key && `'s ${key}`}`, "JSON data", value);
}

/** @type {(set: any) => string[]} */
function assignments(set = []) {
  if (typeof set === "string") return [set];
  if (Array.isArray(set) && set.every((each) => typeof each === "string")) return set;
  if (typeof set !== "object" || set === null || Array.isArray(set)) {
    refuse("the option set", 'an object, as in { "params.ways": 5 }', set);
  }
  JSON.stringify(set, onlyData);
  return Object.entries(set).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
}

/** @type {(parent: Group, name: string, options: any, skipped: boolean) => Group} */
function inside(parent, name, options, skipped) {
  if (typeof options !== "object" || options === null) refuse("a test's options", "an object", options);
  onlyKeys(options, OPTIONS, "an option of a test");
  const { scenario = parent.scenario, seeds = parent.seeds, timeLimit = parent.timeLimit } = options;
  if (scenario !== undefined && typeof scenario !== "string") refuse("the option scenario", "a file's path", scenario);
  if (!(Number.isFinite(timeLimit) && timeLimit >= 0)) refuse("the option timeLimit", "0 or more seconds", timeLimit);
  return {
    parent,
    name: parent.name === "" ? name : `${parent.name} > ${name}`,
    skipped: parent.skipped || skipped,
    scenario,
    sets: options.set === undefined ? parent.sets : [...parent.sets, ...assignments(options.set)],
    seeds: seeds === undefined ? undefined : String(seeds),
    timeLimit,
    before: [],
    after: [],
  };
}

/** @type {(group: Group, body: Function, args: unknown[]) => void} */
function addTest(group, body, args) {
  if (declared.size === MOST_TESTS) throw new RangeError(`a file may have at most ${MOST_TESTS} tests`);
  // The name is how a command finds the test again, so two must not share one.
  let name = group.name;
  while (declared.has(name)) {
    namesakes.set(group.name, (namesakes.get(group.name) ?? 1) + 1);
    name = `${group.name} (${namesakes.get(group.name)})`;
  }
  declared.set(name, Object.assign(group, { name, body, args }));
}

/** @type {(group: Group, body: Function, args: unknown[]) => void} */
function addGroup(group, body, args) {
  open = group;
  const result = body(...args);
  open = group.parent;
  if (typeof (result?.then ?? result?.next) === "function") {
    throw new TypeError("describe() takes a plain function that declares tests; only a test's body can wait");
  }
}

/** @type {(name: string, row: any, args: unknown[], index: number) => string} fills in `%s`, `%#` and `$key` */
function nameFor(name, row, args, index) {
  const rest = [...args];
  /** @param {unknown} value */
  const plain = (value) => (typeof value === "string" ? value : show(value));
  return name.replace(/%([%#sdifjop])|\$(\w+(?:\.\w+)*)/g, (whole, letter, path) => {
    if (path !== undefined) {
      const keys = path.split(".");
      const has = typeof row === "object" && row !== null && keys[0] in row;
      return has ? plain(keys.reduce((/** @type {any} */ at, /** @type {string} */ key) => at?.[key], row)) : whole;
    }
    if (letter === "%" || letter === "#") return letter === "%" ? "%" : String(index);
    if (rest.length === 0) return whole;
    const value = rest.shift();
    if (letter === "j") return JSON.stringify(value);
    return letter === "i" ? String(Math.trunc(Number(value))) : "op".includes(letter) ? show(value) : plain(value);
  });
}

/**
 * Makes `test` or `describe`, with its `each`.
 *
 * @param {string} call
 * @param {typeof addTest} add
 * @param {boolean} skipped
 */
function declaring(call, add, skipped) {
  /** @type {(name: unknown, rest: unknown[], args: unknown[]) => void} */
  function declare(name, rest, args) {
    if (typeof name !== "string" || name === "") refuse(`${call}'s first argument`, "a name", name);
    if (typeof rest[0] === "function" && rest.length > 1) {
      throw new TypeError(`the options come before the body, as in ${call}(name, { timeLimit: 5 }, body)`);
    }
    const [options, body] = rest.length > 1 ? rest : [{}, rest[0]];
    if (typeof body !== "function") return refuse(`${call}'s last argument`, "a function", body);
    add(inside(openGroup(call), String(name), options, skipped), body, args);
  }

  /** @param {unknown} rows */
  function each(rows) {
    if (!Array.isArray(rows) || "raw" in rows) return refuse(`${call}.each's argument`, "an array of cases", rows);
    if (rows.length === 0) throw new RangeError(`${call}.each needs at least one case, but its array is empty`);
    const spread = rows.every(Array.isArray);
    return (/** @type {unknown} */ name, /** @type {unknown[]} */ ...rest) =>
      rows.forEach((row, index) => {
        const args = spread ? row : [row];
        declare(typeof name === "string" ? nameFor(name, row, args, index) : name, rest, args);
      });
  }

  const one = (/** @type {unknown} */ name, /** @type {unknown[]} */ ...rest) => declare(name, rest, []);
  return Object.defineProperty(Object.assign(one, { each }), "only", {
    get() {
      throw new TypeError(`there is no ${call}.only, which could be committed and hide the other tests: use --grep`);
    },
  });
}

export const describe = Object.assign(declaring("describe", addGroup, false), {
  skip: declaring("describe", addGroup, true),
});

export const test = Object.assign(declaring("test", addTest, false), {
  skip: declaring("test", addTest, true),
  todo: (/** @type {string} */ name) => test.skip(name, () => {}),
});

/** @type {(call: string, step: unknown) => Function} */
const asStep = (call, step) => (typeof step === "function" ? step : refuse(`${call}'s argument`, "a function", step));

/** @param {unknown} step */
export const beforeEach = (step) => void openGroup("beforeEach").before.push(asStep("beforeEach", step));

/** @param {unknown} step */
export const afterEach = (step) => void openGroup("afterEach").after.push(asStep("afterEach", step));

/** @type {(grep: string) => (name: string) => boolean} */
function matcherOf(grep) {
  try {
    const pattern = new RegExp(grep);
    return (name) => name.includes(grep) || pattern.test(name);
  } catch {
    // A name such as "hits (twice" is no pattern, and can still be searched for.
    return (name) => name.includes(grep);
  }
}

/**
 * @param {string} grep text or a regular expression that a name must have in it
 * @returns {string} JSON, as dev.tickpool.script.DeclaredTest reads it
 */
export function list(grep) {
  const matches = matcherOf(grep);
  return JSON.stringify(
    [...declared.values()]
      .filter(({ name }) => matches(name))
      .map(({ name, skipped, scenario, sets, seeds, body }) => {
        const { script, line } = host.lineOf(body);
        return { name, skipped, scenario, sets, seeds, script, line };
      }),
  );
}
