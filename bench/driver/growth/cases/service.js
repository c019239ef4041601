// What only the service does: requests to a live world, its journal and its history.
import { rejects } from "node:assert";
import { played } from "../case.js";
import { field, fight, list, script } from "../inputs.js";

/** @typedef {import("../case.js").Case} Case */
/** @typedef {import("../../service.js").Service} Service */
/** @typedef {(service: Service, world: string, count: number) => Promise<unknown>} Act */

const drones = (/** @type {number} */ count) => field({ Drone: [count, script("drone")] }, { ticks: 2 });
const longFight = (/** @type {number} */ ticks) => fight({ ticks });
const shortFight = () => fight({ ticks: 1 });

/** @type {(count: number, request: (index: number) => Promise<unknown>) => Promise<void>} */
async function inTurn(count, request) {
  for (let i = 0; i < count; i++) await request(i);
}

/** @type {Act} each step has an input, and so an entry of its own in the journal */
const stepWithInputs = (service, world, count) => inTurn(count, (i) => service.ask(`${world}/step`, { input: { i } }));

/** @type {(act: Act, setUp?: Act) => Case["rest"]} times requests to one world, which has been played */
const onOneWorld = (act, setUp) => async (service, scenario, count) => {
  const world = await played(service, scenario);
  await setUp?.(service, world, count);
  return () => act(service, world, count);
};

/** @type {(act: Act) => Case["rest"]} the same with a new world each time, whose playing is timed too */
const onNewWorlds = (act) => async (service, scenario, count) => async () => {
  const world = await played(service, scenario);
  await act(service, world, count);
  await service.remove(world);
};

/** @type {(...parts: Parameters<Act>) => Promise<void>} */
async function exportAndImport(service, world) {
  const { id } = await service.ask("worlds/import", await service.text(`${world}/export`));
  await service.remove(`worlds/${id}`);
}

/** @type {Act} */
const fork = async (service, world) => service.remove(`worlds/${(await service.ask(`${world}/fork`, {})).id}`);

/** @type {Case[]} */
export default [
  {
    name: "worlds created and listed",
    usual: 10,
    input: shortFight,
    rest: async (service, scenario, count) => async () => {
      await inTurn(count, () => service.ask("worlds", scenario));
      await service.removeWorlds();
    },
  },
  { name: "steps with an input", usual: 40, input: shortFight, rest: onNewWorlds(stepWithInputs) },
  {
    name: "ticks of a step with until",
    usual: 3600,
    input: shortFight,
    rest: onNewWorlds((service, world, ticks) =>
      service.ask(`${world}/step`, { ticks, until: { "metrics.score": { max: -1 } } }),
    ),
  },
  {
    name: "spawns, one in each request",
    usual: 40,
    input: shortFight,
    rest: onNewWorlds((service, world, count) => inTurn(count, () => service.ask(`${world}/actors`, { type: "Shot" }))),
  },
  {
    name: "spawns in one request",
    usual: 1000,
    input: shortFight,
    rest: onNewWorlds((service, world, count) =>
      service.ask(
        `${world}/actors`,
        list(count, (i) => ({ type: "Shot", name: `shot${i}` })),
      ),
    ),
  },
  {
    name: "types, one in each request",
    usual: 20,
    input: shortFight,
    rest: onNewWorlds((service, world, count) => inTurn(count, (i) => service.ask(`${world}/types/T${i}`, {}, "PUT"))),
  },
  {
    name: "actors, each changed, called and returned",
    usual: 20,
    input: drones,
    rest: onNewWorlds((service, world, count) =>
      inTurn(count, async (i) => {
        const actor = `${world}/actors/${i + 2}`;
        await service.ask(actor, { x: i }, "PATCH");
        await service.ask(`${actor}/call`, { method: "onTick", args: [1] });
        await service.remove(actor);
      }),
    ),
  },
  {
    name: "actors of a reset, with its events, log and schedule",
    usual: 1000,
    input: drones,
    rest: onOneWorld(async (service, world) => {
      await service.ask(`${world}/reset`, {});
      for (const part of ["events", "log"]) await service.all(`${world}/${part}`);
      await service.text(`${world}/schedule`);
    }),
  },
  {
    name: "ticks before a rollback",
    usual: 3600,
    input: longFight,
    rest: onOneWorld(async (service, world) => {
      await rejects(service.text(`${world}/actors/1/call`, { method: "jam" }), /jammed/);
      await service.text(`${world}/actors/1`);
    }),
  },
  {
    name: "rows of a job, read in pages",
    usual: 100,
    input: shortFight,
    async rest(service, scenario, count) {
      const job = await service.finish({ kind: "sweep", scenario, seeds: `1..${count}` });
      return () => service.all(`${job}/results`);
    },
  },
  {
    name: "actors listed in pages",
    usual: 5000,
    input: drones,
    rest: onOneWorld((service, world) => service.all(`${world}/actors`)),
  },
  {
    name: "actors observed by a step",
    usual: 3000,
    input: drones,
    rest: onOneWorld((service, world) =>
      service.ask(`${world}/step`, { observe: { drones: { type: "Drone", fields: ["x", "age"] } } }),
    ),
  },
  {
    name: "actors in a frame",
    usual: 2000,
    input: drones,
    rest: onOneWorld((service, world) => service.text(`${world}/frames/latest`)),
  },
  {
    name: "frames read in order",
    usual: 50,
    input: longFight,
    rest: onNewWorlds((service, world, ticks) => inTurn(ticks, (i) => service.text(`${world}/frames/${i}`))),
  },
  {
    name: "ticks before a timeline and a pool's use",
    usual: 3600,
    input: longFight,
    rest: onNewWorlds(async (service, world) => {
      await service.text(`${world}/actors/1/timeline`);
      await service.text(`${world}/pools/shots/use`);
    }),
  },
  { name: "ticks of a fork", usual: 3600, input: longFight, rest: onOneWorld(fork) },
  { name: "journal entries of a fork", usual: 200, input: shortFight, rest: onOneWorld(fork, stepWithInputs) },
  {
    name: "journal entries exported and imported",
    usual: 200,
    input: shortFight,
    rest: onOneWorld(exportAndImport, stepWithInputs),
  },
  {
    // The last case, since it leaves the service cold.
    name: "stored worlds, each read after a restart",
    usual: 10,
    once: true,
    input: () => fight({ ticks: 120 }),
    async rest(service, scenario, count) {
      await service.removeWorlds();
      await inTurn(count, () => played(service, scenario));
      await service.restart();
      return async () => {
        for (const { id } of await service.all("worlds")) await service.ask(`worlds/${id}/step`, {});
      };
    },
  },
];
