// The address says what is on screen: #world=ID, or #open for the examples and the list of worlds.

import { json, problemOf, worldPath } from "./api.js";
import { byId } from "./dom.js";
import { showHome } from "./home-screen.js";
import { knownNames, rememberName } from "./names.js";
import { acceptPatterns } from "./patterns.js";
import { hideProblem, showProblem } from "./problem.js";
import { Saves } from "./saves.js";
import { bindShortcuts } from "./shortcuts.js";
import { WorldScreen } from "./world-screen.js";

/** @typedef {"paused" | "playing" | "forked"} Arrival how a world comes on screen; a fork is paused, and keeps the view */

const screen = new WorldScreen();
const saves = new Saves(screen);

/**
 * @param {string} id
 * @param {Arrival} arrival
 */
function goTo(id, arrival) {
  history.pushState(null, "", `#world=${id}`);
  show(arrival);
}

/** @param {Arrival} arrival */
async function show(arrival) {
  const { hash } = location;
  const id = new URLSearchParams(hash.slice(1)).get("world") ?? (hash === "" ? saves.file?.world : null);
  hideProblem();
  /** @type {Source | void} */
  const source = id ? await json(`${worldPath(id)}/source`).catch((error) => showProblem(problemOf(error))) : undefined;
  if (location.hash !== hash) return;
  byId("heading").hidden = !source;
  if (id && source) {
    byId("home").hidden = true;
    showHeading(id, knownNames().get(id) ?? source.name ?? "world");
    screen.open(id, source, arrival === "forked");
    if (arrival === "playing") screen.playback?.play();
  } else {
    document.title = "Tickpool";
    screen.close();
    showHome((world, playing) => goTo(world.id, playing ? "playing" : "paused"));
  }
  saves.show();
}

/**
 * @param {string} id
 * @param {string} name
 */
function showHeading(id, name) {
  rememberName(id, name);
  byId("world-name").textContent = name;
  byId("world-id").textContent = id;
  document.title = `${name} · Tickpool`;
}

async function fork() {
  const { playback, session } = screen;
  const button = byId("fork");
  if (playback === null || session === undefined || button.ariaDisabled) return;
  playback.pause();
  button.ariaDisabled = "true";
  const tick = session.frame?.tick;
  const world = await session.fork();
  button.ariaDisabled = null;
  if (world === null || session !== screen.session) return;
  const name = byId("world-name").textContent.replace(/, fork at \d+$/, "");
  rememberName(world.id, `${name}, fork at ${tick ?? world.tick}`);
  goTo(world.id, "forked");
}

async function restart() {
  const { playback, session } = screen;
  const wasRunning = playback?.playing || playback?.ended;
  playback?.pause();
  await session?.restart();
  screen.keys.reset();
  await saves.retry();
  if (wasRunning && playback === screen.playback) playback?.play();
}

byId("fork").addEventListener("click", fork);
byId("restart").addEventListener("click", restart);
bindShortcuts(screen);
acceptPatterns((world, name) => {
  rememberName(world.id, name);
  goTo(world.id, "playing");
});
await saves.start((id) => goTo(id, "playing"));
addEventListener("hashchange", () => show("paused"));
// The file's own world plays at once, but only if nobody has stepped it yet.
const fresh = location.hash === "" && saves.file?.world && (await json(worldPath(saves.file.world)).catch(() => null));
show(fresh?.tick === 0 ? "playing" : "paused");
