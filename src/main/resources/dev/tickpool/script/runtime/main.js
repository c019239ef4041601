// Sets a new context up, and exports all that the engine calls.
import "./sandbox.js";
import "./abort.js";
import "./console.js";
import "./timeouts.js";
import { exchange } from "./world.js";

export { noPromise } from "./checks.js";
export { exportNamesOf } from "./commonjs.js";
export { argsOf, outputOf, partOf } from "./data.js";
export { callMethod, hasGetter, methodsOf } from "./methods.js";
export { carryKeptFields, detach, requestOf, resetFields, setField, shareColumns, writeFirst } from "./mirror.js";
export { construct } from "./objects.js";
export { tellListener } from "./pool.js";
export { resume } from "./timers.js";
export { defineType, exportsClass, fitClass } from "./types.js";

const { parse } = JSON;

/** @param {string} json */
export function setInput(json) {
  exchange.input = parse(json) ?? {};
}
