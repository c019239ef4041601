import { parseArgs } from "node:util";
import { Host } from "./host.js";
import { hardware, HEADINGS, line } from "./table.js";
import { workloads } from "./workloads.js";

const LAST_RELEASE = "2e191b1";

const USAGE = `Usage: bench/run [WORKLOAD]... [OPTION]...
Prints a Markdown table; progress goes to standard error.

Workloads (all by default): ${Object.keys(workloads).join(", ")}

  --against=REV  the commit that commands and the service are compared with (${LAST_RELEASE})
  --alone        run only Tickpool's side, and show each round's time
  --jvm=FLAG     add a flag to Tickpool's JVMs, such as a profiler's; repeatable
  --only=REGEX   the cases of growth to run, such as "REST.*walls"
  --warm=S       seconds of warm-up for each of Tickpool's JVMs (12)
  --rounds=N     turns that each side takes (11); some take 30 more
  --millis=N     the length of a turn (400)`;

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: "boolean" },
      against: { type: "string" },
      alone: { type: "boolean" },
      jvm: { type: "string", multiple: true },
      only: { type: "string" },
      warm: { type: "string" },
      rounds: { type: "string" },
      millis: { type: "string" },
    },
  });
  const { help = false, against = LAST_RELEASE, alone = false, jvm = [], only = "" } = values;
  const numbers = {
    warm: Number(values.warm ?? 12),
    rounds: Number(values.rounds ?? 11),
    millis: Number(values.millis ?? 400),
  };
  for (const [name, value] of Object.entries(numbers)) {
    if (!(value > 0)) throw new Error(`--${name} takes a number above 0`);
  }
  for (const name of positionals) {
    if (!Object.hasOwn(workloads, name)) throw new Error(`there is no workload '${name}'`);
  }
  return {
    help,
    names: positionals.length ? positionals : Object.keys(workloads),
    options: { against, alone, jvm, only: new RegExp(only), ...numbers },
  };
}

/** @param {unknown} error */
const reason = (error) => (error instanceof Error ? error.message : String(error));

async function main() {
  const { help, names, options } = readArguments();
  if (help) return console.log(USAGE);
  const table = [HEADINGS, HEADINGS.map(() => "---")];
  for (const name of names) {
    console.error(`${name} (at ${Math.round(performance.now() / 1000)} s)`);
    try {
      for (const cells of await workloads[name](options)) {
        console.error(`  ${line(cells)}`);
        table.push([`\`${name}\``, ...cells]);
      }
    } catch (error) {
      console.error(`  failed: ${reason(error)}`);
      table.push([`\`${name}\``, "**failed**", "", ""]);
      process.exitCode = 1;
    } finally {
      await Host.stopAll();
    }
  }
  console.log(`${table.map(line).join("\n")}\n\n${hardware()}`);
}

await main().catch((error) => {
  console.error(`bench: ${reason(error)}\n\n${USAGE}`);
  process.exitCode = 2;
});
