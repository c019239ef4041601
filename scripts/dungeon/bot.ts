import { Actor, Coroutine, Point, world } from "tickpool";
import { aimed } from "tickpool/patterns";
import { SOLID } from "./channels";
import type Guard from "./guard";
import type Hero from "./hero";
import { zoneNamed } from "./level";

const BOLT = { shape: "sphere", radius: 2 } as const;
const SHOOTS_WITHIN = 200;
const BEHIND_BY = 80;

/** Plays the hero: it fetches the key, gets behind the boss and leaves, and shoots at whoever is after it. */
export default class Bot extends Actor {
  onSpawnFromPool(): void {
    const hero = world.find<Hero>("hero")!;
    this.start(this.quest(hero));
    this.every(0.5, () => aimed(hero.pool("bolts"), hero, targetOf(hero)));
  }

  private *quest(hero: Hero): Coroutine<void> {
    yield* hero.runTo(world.find("key")!);
    // The shut door is in the way of any path to the boss, so the door comes first.
    yield* hero.runTo(world.find("door")!);
    for (let boss = world.find("boss"); boss; boss = world.find("boss")) {
      hero.runTo(behind(boss));
      yield 0.5;
    }
    yield* hero.runTo(zoneNamed("exit"));
  }
}

function targetOf(hero: Actor): Actor | null {
  const chasers = world.within<Guard>(hero, SHOOTS_WITHIN, "Guard").filter((guard) => guard.mode === "chase");
  const foes = [...chasers, ...world.within(hero, SHOOTS_WITHIN, "Boss")];
  // A cast of the bolt's shape, since a ray would pass corners that a bolt catches on.
  return foes.find((foe) => !world.shapeCast(BOLT, hero, foe, { channel: SOLID })) ?? null;
}

function behind(actor: Actor): Point {
  const radians = (actor.angle * Math.PI) / 180;
  return { x: actor.x - BEHIND_BY * Math.cos(radians), y: actor.y - BEHIND_BY * Math.sin(radians) };
}
