// What `import … from "tickpool"` gives. Scripts' typings are in tickpool.d.ts.
export { Actor, Component } from "./runtime/actor.js";
export { world } from "./runtime/world.js";
