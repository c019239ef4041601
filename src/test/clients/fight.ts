// Fights the boss of boss.js through the generated TypeScript client. Its arguments are the server's address and that file.
import { deepStrictEqual, rejects, strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { ActorsApi, Configuration, ResponseError, WorldsApi } from "./client/index.js";

async function fight(basePath: string, script: string): Promise<void> {
  const configuration = new Configuration({ basePath });
  const worlds = new WorldsApi(configuration);
  const actors = new ActorsApi(configuration);
  const { id: world } = await worlds.createWorld({
    scenario: {
      types: { Boss: { script: "boss.js", speed: 60, fields: { hp: 10, mode: "walk" } } },
      files: { "boss.js": readFileSync(script, "utf8") },
    },
  });
  await actors.spawn({ world, spawnRequest: { type: "Boss", name: "boss" } });
  const hurt = () => actors.callMethod({ world, actor: "boss", callMethodRequest: { method: "hurt", args: [6] } });

  const near = await worlds.step({ world, stepRequest: { ticks: 600, until: { "actors.boss.x": { min: 30 } } } });
  deepStrictEqual([near.reached, near.tick], [true, 30]);

  strictEqual((await hurt()).result, 4);
  const observe = { bosses: { type: "Boss", fields: ["x", "mode"] } };
  const [seen] = (await worlds.step({ world, stepRequest: { toTick: 40, observe } })).observed?.bosses ?? [];
  deepStrictEqual([seen.id, seen.x, seen.mode], [1, 20, "flee"]);
  strictEqual((await actors.getActor({ world, actor: "boss", fields: "hp" })).hp, 4);

  await hurt();
  const end = await worlds.step({ world, stepRequest: { until: { "actors.boss.active": false } } });
  deepStrictEqual([end.reached, end.tick], [true, 40]);
  await rejects(hurt(), (error) => error instanceof ResponseError && error.response.status === 404);
  await worlds.deleteWorld({ world });
  console.log("The TypeScript client has won its fight.");
}

void fight(process.argv[2], process.argv[3]);
