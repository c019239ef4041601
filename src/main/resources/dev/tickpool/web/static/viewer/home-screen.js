import { figure } from "../plots/theme.js";
import { json, jsonWithSeeds, post, problemOf, seedText, worldPath } from "./api.js";
import { byId, make } from "./dom.js";
import { showProblem } from "./problem.js";

/** An example this short would be over in a blink, so it starts paused. */
const MOST_TICKS_BY_HAND = 20;

/**
 * The examples and the server's worlds.
 *
 * @param {(world: Summary, playing: boolean) => void} started
 */
export async function showHome(started) {
  await attempt(async () => {
    /** @type {[Page<Example>, void]} */
    const [examples] = await Promise.all([json("/v1/examples"), listWorlds()]);
    if (byId("examples").hasChildNodes()) return;
    byId("examples").append(...examples.items.map((example) => card(example, started)));
  });
}

/** @param {() => Promise<unknown>} work */
function attempt(work) {
  return work().catch((error) => showProblem(problemOf(error)));
}

/**
 * @param {Example} example
 * @param {(world: Summary, playing: boolean) => void} started
 */
function card({ name, description, scenario }, started) {
  const opening = /^.{40,}?\.(?= |$)/.exec(description)?.[0] ?? description;
  const words = opening.split("`").map((part, index) => (index % 2 === 1 ? make("code", "", part) : part));
  const button = make("button", "example", make("strong", "", name), make("span", "dim", ...words));
  button.title = description;
  button.addEventListener("click", async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    await attempt(async () => {
      // A try-out is not worth a place in the database.
      const world = await post("/v1/worlds", { ...scenario, durable: false });
      started(world, (scenario.ticks ?? Infinity) > MOST_TICKS_BY_HAND);
    });
    button.ariaDisabled = null;
  });
  return button;
}

async function listWorlds() {
  /** @type {Summary[]} */
  const worlds = [];
  for (let after = ""; after !== null;) {
    const page = await jsonWithSeeds(`/v1/worlds${after && `?after=${after}`}`);
    worlds.push(...page.items);
    after = page.next;
  }
  byId("world-rows").replaceChildren(...worlds.reverse().map(row));
  byId("worlds").hidden = worlds.length === 0;
  byId("no-worlds").hidden = worlds.length > 0;
}

/** @param {Summary} world */
function originOf({ seed = 0, unlimitedPools, forkedFrom }) {
  const fork = forkedFrom && `fork of ${forkedFrom.world} at ${forkedFrom.tick}`;
  return [`seed ${seedText(seed)}`, unlimitedPools && "unlimited pools", fork].filter(Boolean).join(", ");
}

/** @param {Summary} world */
function row(world) {
  const { name } = world;
  const link = make("a", "", !!name && `${name} `, make("code", name ? "dim" : "", world.id));
  link.href = `#world=${world.id}`;
  const remove = make("button", "quiet", "Delete");
  remove.ariaLabel = `Delete ${world.id}`;
  remove.addEventListener("click", () => {
    if (!confirm(`Delete the world ${name ?? world.id}, at tick ${world.tick}? This cannot be undone.`)) return;
    attempt(() => json(worldPath(world.id), { method: "DELETE" }).then(listWorlds));
  });
  const state = world.readOnly ? "read-only" : world.stopped !== null && `stopped: ${world.stopped}`;
  return make(
    "tr",
    "",
    make("td", "", link, make("div", "dim", originOf(world))),
    make("td", "dim", Object.keys(world.pools).join(", ")),
    make("td", "number", figure(world.tick)),
    make("td", "number", figure(world.active)),
    make("td", "dim", state),
    make("td", "", remove),
  );
}
