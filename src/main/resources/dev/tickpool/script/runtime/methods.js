// Lets a client call a method of an actor or a component (see ScriptMethods.java).
import { noPromise } from "./checks.js";
import { partOf } from "./data.js";
import { types } from "./objects.js";
import { isGenerator, start } from "./timers.js";

const { parse, stringify } = JSON;
const { getOwnPropertyDescriptor, getOwnPropertyNames, getPrototypeOf, prototype: plain } = Object;

/**
 * @param {object | null} object
 * @returns {Map<string, PropertyDescriptor | undefined>} its own and inherited members, but for those of every object
 */
function membersOf(object) {
  const members = new Map();
  for (let holder = object; holder !== null && holder !== plain; holder = getPrototypeOf(holder)) {
    for (const name of getOwnPropertyNames(holder)) {
      if (name !== "constructor" && !members.has(name)) members.set(name, getOwnPropertyDescriptor(holder, name));
    }
  }
  return members;
}

/** @type {(handle: number, part: number) => string} a JSON array */
export function methodsOf(handle, part) {
  const members = membersOf(partOf(handle, part));
  return stringify([...members.keys()].filter((name) => typeof members.get(name)?.value === "function"));
}

/** @type {(typeIndex: number, name: string) => boolean} */
export const hasGetter = (typeIndex, name) => membersOf(types[typeIndex].Class.prototype).get(name)?.get !== undefined;

/**
 * @param {number} handle
 * @param {number} part
 * @param {string} name
 * @param {string} args a JSON array
 * @returns {[unknown]} the result, in a list so that any value crosses to the engine as it is
 */
export function callMethod(handle, part, name, args) {
  const object = /** @type {Record<string, Function>} */ (partOf(handle, part));
  const method = object[name];
  const result = method.apply(object, parse(args));
  noPromise(result, method, name);
  if (!isGenerator(result)) return [result];
  // Calling a generator method runs none of its body, so it is started as `this.start(this.method())` would.
  start(handle, object, result);
  return [null];
}
