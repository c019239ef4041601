// What `import … from "tickpool/test"` gives. tickpool.d.ts documents its exports.
export { always, never, within } from "./runtime/test/conditions.js";
export { expect } from "./runtime/test/expect.js";
export { afterEach, beforeEach, describe, test, test as it } from "./runtime/test/suite.js";
