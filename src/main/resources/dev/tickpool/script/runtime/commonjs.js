// Runs CommonJS files. Each is known by its real path among the world's modules.
import { modules } from "./host.js";

/** @typedef {{exports: any, loaded: boolean}} Module */

/** @type {Map<string, Module>} a file is here from its start, so that a cycle gets the exports that it has so far */
const started = new Map();

/** @type {(path: string) => any} */
export const exportsOf = (path) => (started.get(path) ?? run(path)).exports;

/**
 * Runs the file, since nothing else tells all that it exports.
 *
 * @param {string} path
 * @returns {string} a list in JSON
 */
export function exportNamesOf(path) {
  const all = exportsOf(path);
  return JSON.stringify(Object(all) === all ? Object.keys(all) : []);
}

/** @param {string} path */
function run(path) {
  const module = { exports: {}, loaded: false };
  started.set(path, module);
  try {
    modules.compile(path).call(module.exports, module.exports, requireIn(path), module, "", "");
  } catch (error) {
    started.delete(path);
    throw error;
  }
  module.loaded = true;
  return module;
}

/** @type {(importer: string) => (specifier: string) => unknown} */
const requireIn = (importer) => (specifier) => {
  const { path, fault } = modules.resolve(importer, specifier);
  // A package may catch this, and do without.
  if (path === undefined) throw Object.assign(new Error(fault), { code: "MODULE_NOT_FOUND" });
  return exportsOf(path);
};
