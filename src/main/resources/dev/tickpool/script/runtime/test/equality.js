// Compares values by their contents, by the rules that Jest and Vitest share, and says where they differ.
import { Actor, Component } from "../actor.js";
import { show } from "./show.js";

/**
 * `equal` passes over undefined members and classes, and `strict` does not. Under `subset`, an object may have more
 * members than are expected.
 *
 * @typedef {"equal" | "strict" | "subset"} Mode
 * @typedef {{path: string, actual: unknown, expected: unknown, note?: string}} Difference
 */

const MOST_DIFFERENCES = 5;

/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(value: unknown) => string} */
const kindOf = (value) => Object.prototype.toString.call(value);

/** @type {(value: unknown) => boolean} two guards are not the same guard, however alike their fields are */
const hasIdentity = (value) => value instanceof Actor || value instanceof Component;

class Comparison {
  /** @type {Difference[]} */
  found = [];
  /** @type {[unknown, unknown][]} the pairs that are being compared, one inside the other */
  open = [];

  /** @param {Mode} mode */
  constructor(mode) {
    this.mode = mode;
  }

  /** @type {(actual: any, expected: any, path: string) => void} */
  compare(actual, expected, path) {
    if (this.found.length >= MOST_DIFFERENCES || Object.is(actual, expected)) return;
    if (this.open.some(([a, b]) => a === actual && b === expected)) return;
    this.open.push([actual, expected]);
    const note = this.judge(actual, expected, path);
    this.open.pop();
    if (note !== true) this.found.push({ path, actual, expected, note: note || undefined });
  }

  /** @type {(actual: any, expected: any, path: string) => boolean | string} true if only their members may differ */
  judge(actual, expected, path) {
    if (typeof expected?.asymmetricMatch === "function") return Boolean(expected.asymmetricMatch(actual));
    if (!isObject(actual) || !isObject(expected) || hasIdentity(expected)) return false;
    const partly = this.mode === "subset" && kindOf(expected) === "[object Object]";
    if (!partly && (hasIdentity(actual) || kindOf(actual) !== kindOf(expected))) return false;
    if (this.mode === "strict" && actual.constructor !== expected.constructor && !Array.isArray(expected)) {
      return "their classes differ";
    }
    if (expected instanceof Date) return Object.is(actual.getTime(), expected.getTime());
    if (expected instanceof RegExp || expected instanceof Error) return String(actual) === String(expected);
    if (expected instanceof Set || expected instanceof Map) return this.sameEntries([...actual], [...expected]);
    if (Array.isArray(expected) || ArrayBuffer.isView(expected)) {
      const { length } = /** @type {any} */ (expected);
      if (actual.length !== length) return `the length is ${actual.length}, not ${length}`;
    }
    this.compareMembers(actual, expected, path, partly);
    return true;
  }

  /** @type {(actual: any, expected: any, path: string, partly: boolean) => void} */
  compareMembers(actual, expected, path, partly) {
    for (const key of new Set([...Object.keys(expected), ...(partly ? [] : Object.keys(actual))])) {
      const at = /^[A-Za-z_$][\w$]*$/.test(key) ? `${path}.${key}` : `${path}[${/^\d+$/.test(key) ? key : show(key)}]`;
      const lone = (partly || this.mode === "strict") && key in actual !== key in expected;
      if (lone && actual[key] === expected[key]) {
        this.found.push({ path: at, actual: undefined, expected: undefined, note: "only one of them has this key" });
      } else {
        this.compare(actual[key], expected[key], at);
      }
    }
  }

  /** @type {(actual: unknown[], expected: unknown[]) => boolean} in any order */
  sameEntries(actual, expected) {
    const left = new Set(actual);
    /** @type {(item: unknown, wanted: unknown) => boolean} */
    const fits = (item, wanted) => {
      const trial = Object.assign(new Comparison(this.mode), { open: this.open });
      trial.compare(item, wanted, "");
      return trial.found.length === 0;
    };
    return (
      actual.length === expected.length &&
      expected.every((wanted) => {
        if (left.delete(wanted)) return true;
        for (const item of left) if (fits(item, wanted)) return left.delete(item);
        return false;
      })
    );
  }
}

/** @type {(actual: unknown, expected: unknown, mode?: Mode) => Difference[]} the first few */
export function differences(actual, expected, mode = "equal") {
  const comparison = new Comparison(mode);
  comparison.compare(actual, expected, "");
  return comparison.found;
}

/** @type {(actual: unknown, expected: unknown) => boolean} */
export const equal = (actual, expected) => differences(actual, expected).length === 0;

/** @type {(found: Difference[]) => string[]} a line for each that says more than the two whole values do */
export const linesOf = (found) =>
  found
    .filter(({ path, note }) => path !== "" || note)
    .map(
      ({ path, actual, expected, note }) =>
        (path && `at ${path.replace(/^\./, "")}: `) + (note ?? `expected ${show(expected)}, but got ${show(actual)}`),
    );
