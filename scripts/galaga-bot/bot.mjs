// Plays three fights of galaga over REST. With `bin/tickpool serve` running:
//
//   bin/tickpool bundle scripts/galaga/scenario.yaml | node scripts/galaga-bot/bot.mjs [URL]
import { json } from "node:stream/consumers";

/** @typedef {{ x: number, y: number, vx: number, vy: number }} Threat */
/** @typedef {{ player: { x: number, y: number }, boss: { x: number }, threats: Threat[] }} Output */

const server = process.argv[2] ?? "http://localhost:8080";
const token = process.env.TICKPOOL_TOKEN;

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function call(method, path, body) {
  const response = await fetch(new URL(`/v1${path}`, server), {
    method,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  }).catch(() => {
    console.error(`Nothing answers at ${server}. Start bin/tickpool serve, or give its URL.`);
    process.exit(2);
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
  return text && JSON.parse(text);
}

/**
 * Keeps under the boss, but steps aside from whatever is about to cross the ship's row too near to it.
 *
 * @param {Output} output
 */
function choose({ player, boss, threats }) {
  const danger = threats
    .filter((threat) => threat.vy < 0 && threat.y > player.y)
    .map((threat) => threat.x + (threat.vx * (player.y - threat.y)) / threat.vy - player.x)
    .find((miss) => Math.abs(miss) < 22);
  const way = danger === undefined ? Math.trunc((boss.x - player.x) / 12) : -danger || 1;
  return { left: way < 0, right: way > 0, fire: true };
}

if (process.stdin.isTTY) {
  console.error("Pipe the output of `bin/tickpool bundle scripts/galaga/scenario.yaml` into this bot.");
  process.exit(2);
}
const scenario = /** @type {object} */ (await json(process.stdin));
const { id } = await call("POST", "/worlds", { ...scenario, durable: false });
try {
  for (const seed of [1, 2, 3]) {
    let summary = await call("POST", `/worlds/${id}/reset`, { seed });
    while (!summary.stopped) {
      summary = await call("POST", `/worlds/${id}/step`, { ticks: 6, input: choose(summary.output) });
    }
    console.log(`seed ${seed}: ${summary.stopped} in tick ${summary.tick}, ${summary.metrics.kills ?? 0} kills`);
  }
} finally {
  await call("DELETE", `/worlds/${id}`);
}
