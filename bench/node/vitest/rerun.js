// Vitest, kept running as in its watch mode. For each line of input it edits the guard, runs the tests again, and says
// how many passed. The tests start at once, with no wait for a file watcher.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { createVitest } from "vitest/node";

const root = fileURLToPath(new URL(".", import.meta.url));
const guard = `${root}guard.js`;
const vitest = await createVitest("test", { root, watch: false, reporters: [{}], execArgv: process.execArgv });
await vitest.standalone();
const files = await vitest.globTestSpecifications();

for await (const request of createInterface({ input: process.stdin })) {
  appendFileSync(guard, `export const rerun${JSON.parse(request).edit} = 1;\n`);
  vitest.invalidateFile(guard);
  const { testModules } = await vitest.runTestSpecifications(files);
  console.log(JSON.stringify({ passed: [...testModules[0].children.allTests("passed")].length }));
}
await vitest.close();
