import { Actor, Point, Walk, world } from "tickpool";
import { actorsIn, zoneNamed } from "./level";
import { isShot } from "./shot";
import { guardsInEarshot } from "./sound";

const STEP_SECONDS = 0.5;

/**
 * What happens to the hero: its footsteps, its wounds, the key and the way out. bot.ts decides what it does.
 * Its death stops the world and never returns it to its pool, so others may keep the hero itself and need not keep its id.
 */
export default class Hero extends Actor {
  declare hp: number;
  declare runSpeed: number;
  declare hasKey: boolean;

  onSpawnFromPool(): void {
    this.every(STEP_SECONDS, () => this.step());
  }

  onTick(): void {
    if (!world.find("boss") && actorsIn(zoneNamed("exit"), "Hero").includes(this)) world.stop("escaped");
  }

  onHit(other: Actor): void {
    if (other.type === "Key") this.hasKey = true;
    if (isShot(other)) this.hurt(other.damage);
  }

  runTo(place: Point): Walk {
    return world.navigate(this, place, { speed: this.runSpeed });
  }

  hurt(damage: number): void {
    this.hp -= damage;
    world.metrics.add("damageTaken", damage);
    if (this.hp <= 0) world.stop("died");
  }

  private step(): void {
    if (this.speed === 0) return;
    for (const guard of guardsInEarshot(this, world.params.footstep)) guard.hear(this);
  }
}
