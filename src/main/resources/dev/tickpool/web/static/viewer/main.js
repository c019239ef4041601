// The address says what is on screen: #world=ID, with &tick=T and &actor=A to open it there, or #open for the examples
// and the list of worlds. With none of them it is the world of the file that the server was started on.

import { json, jsonWithSeeds, NO_CONNECTION, post, problemOf, reconnection, worldPath } from "./api.js";
import { byId } from "./dom.js";
import { showHome } from "./home-screen.js";
import { JobDialog } from "./jobs/dialog.js";
import { sleep } from "./pace.js";
import { showHeading } from "./panels/heading.js";
import { acceptPatterns } from "./patterns.js";
import { hideProblem, showProblem } from "./problem.js";
import { Saves } from "./saves.js";
import { bindShortcuts } from "./shortcuts.js";
import { WorldScreen } from "./world-screen.js";

/**
 * @import { Moment } from "./jobs/report.js"
 * @import { Session } from "./world/session.js"
 * @typedef {{ world?: string | null, tick?: string | number, actor?: string | number | null }} Address
 * @typedef {"paused" | "playing" | "forked"} Arrival how a world comes on screen; a fork is paused, and keeps the view
 */

const ADDRESS_MILLISECONDS = 50;

const screen = new WorldScreen(() => show("paused"));
const saves = new Saves(screen, ({ world, moment }) => goTo({ world, ...moment }, moment ? "paused" : "playing"));
const jobs = new JobDialog(openMoment);

/** @param {Address} address */
function hashOf({ world, tick, actor }) {
  const given = Object.entries({ world, tick, actor }).filter(([, value]) => value != null);
  return `#${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

/**
 * @param {Address} address
 * @param {Arrival} arrival
 */
function goTo(address, arrival) {
  history.pushState(null, "", hashOf(address));
  return show(arrival);
}

/** @returns {Address} */
function readAddress() {
  if (location.hash === "") return { world: saves.file?.world, ...saves.file?.moment };
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/**
 * @param {Arrival} arrival
 * @returns {Promise<void>}
 */
async function show(arrival) {
  const { hash } = location;
  const { world, tick, actor } = readAddress();
  hideProblem();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  /** @type {Source | Problem | null} */
  const found = world ? await jsonWithSeeds(`${worldPath(world)}/source?scenario=true`).catch(problemOf) : null;
  if (location.hash !== hash) return;
  const source = found !== null && "scenario" in found ? found : null;
  if (world && source) {
    screen.open(world, source, arrival === "forked");
    const { session } = screen;
    if (session) showHeading(session);
    if (session && /^\d+$/.test(String(tick))) {
      session.seek(Number(tick));
      forgetWhenLeft(session, Number(tick));
    }
    if (actor && session) screen.select((panel) => panel.find(session, String(actor)));
    if (arrival === "playing") screen.playback?.play();
  } else {
    const problem = /** @type {Problem | null} */ (found);
    if (world && problem?.status === 404) await saves.replace(world);
    if (location.hash !== hash) return;
    if (problem !== null) showProblem(problem);
    screen.close();
    document.title = "Tickpool";
    showHome(({ id }, playing) => goTo({ world: id }, playing ? "playing" : "paused"));
  }
  byId("home").hidden = source !== null;
  byId("heading").hidden = byId("questions").hidden = source === null;
  saves.show();
  if (found !== NO_CONNECTION) return;
  await reconnection();
  if (location.hash === hash) await show(arrival);
}

/**
 * Takes the tick and actor out of the address once the screen has left that tick, so that a reload does not go back.
 *
 * @param {Session} session
 * @param {number} tick
 */
async function forgetWhenLeft(session, tick) {
  const { hash } = location;
  const current = () => !session.closed && location.hash === hash;
  while (current() && (session.latest === undefined || session.tick === tick)) await sleep(ADDRESS_MILLISECONDS);
  if (current()) history.replaceState(null, "", hashOf({ world: session.id }));
}

/**
 * Plays a job's run again, as a world of its own.
 *
 * @param {Scenario} scenario
 * @param {Moment} moment
 */
async function openMoment(scenario, { seed, tick, actor, unlimitedPools }) {
  /** @type {Summary} */
  const { id } = await post("/v1/worlds", { ...scenario, seed, ...(unlimitedPools && { unlimitedPools }), durable: false });
  const failure = await post(`${worldPath(id)}/step`, { toTick: tick }).then(() => null, problemOf);
  await goTo({ world: id, tick, actor }, "paused");
  if (failure !== null) showProblem(failure, screen.session?.source.scripts[failure.script ?? ""]);
}

async function fork() {
  const { playback, session } = screen;
  const button = byId("fork");
  if (playback === null || session === undefined || button.ariaDisabled) return;
  playback.pause();
  button.ariaDisabled = "true";
  const world = await session.fork();
  button.ariaDisabled = null;
  if (world !== null && !session.closed) goTo({ world: world.id }, "forked");
}

async function restart() {
  const { playback, session } = screen;
  if (playback === null || session === undefined) return;
  const wasRunning = playback.playing || playback.ended;
  const run = session.latest ? `its ${session.latest.tick} ticks` : "its ticks";
  const question = `Restart ${byId("world-name").textContent}, and discard ${run} and commands? This cannot be undone.`;
  if (session.source.scenario.durable !== false && !confirm(question)) return;
  playback.pause();
  await session.restart();
  screen.keys.forgetTaps();
  await saves.retry();
  if (wasRunning && !session.closed) playback.play();
}

byId("fork").addEventListener("click", fork);
byId("restart").addEventListener("click", restart);
for (const kind of /** @type {const} */ (["size", "audit"])) {
  byId(kind).addEventListener("click", () => {
    screen.playback?.pause();
    if (screen.session) jobs.show(kind, screen.session.source.scenario);
  });
}
bindShortcuts(screen);
acceptPatterns(({ id }) => goTo({ world: id }, "playing"));
await saves.start();
addEventListener("hashchange", () => show("paused"));
// The file's own world plays at once, but only if nobody has stepped it yet, or asked for a tick of it.
const { world: served, tick: asked } = readAddress();
const fresh = location.hash === "" && served && asked === undefined && (await json(worldPath(served)).catch(() => null));
show(fresh?.tick === 0 ? "playing" : "paused");
