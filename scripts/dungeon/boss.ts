import { Actor, Coroutine, world } from "tickpool";
import { spread, until } from "tickpool/patterns";
import { actorsIn, zoneNamed } from "./level";

/** Each hitbox's type, and how far ahead of the boss's centre it sits. */
const HITBOXES = { Shield: 18, Torso: 0, Tail: -24 };
const DEGREES_A_SECOND = 90;
const KEEPS_AWAY = 120;

/**
 * Sleeps until the hero enters the lair, and then stalks it, shield first. Nothing here knows of frost: the time scale
 * that chill.ts sets slows the walk, the volleys and `dt` alike.
 */
export default class Boss extends Actor {
  declare hp: number;
  declare walkSpeed: number;

  onSpawnFromPool(): void {
    for (const [type, x] of Object.entries(HITBOXES)) world.spawn(type, { attachTo: this, turnWithParent: true, x });
    this.tick.enabled = false;
    this.start(this.wake());
  }

  onTick(dt: number): void {
    const hero = world.find("hero");
    if (hero) this.turnToward(hero, DEGREES_A_SECOND * dt);
  }

  hurt(damage: number): void {
    this.hp -= damage;
    if (this.hp <= 0) this.release();
  }

  private *wake(): Coroutine<void> {
    const lair = zoneNamed("lair");
    const hero = yield* until(() => actorsIn(lair, "Hero")[0]);
    this.tick.enabled = true;
    world.navigate(this, hero, { speed: this.walkSpeed, within: KEEPS_AWAY, follow: true, face: false });
    this.every(1, () => spread(this.pool("shards"), this, { count: 5, arc: 60 }));
  }
}
