import { Actor, world } from "tickpool";
import { Channel } from "./channels";
import type Hero from "./hero";

const UNLOCKS_WITHIN = 40;

/** Opens for a hero with the key, and shuts again once the doorway is clear. Paths, sight and sound all follow. */
export default class Door extends Actor {
  get isOpen(): boolean {
    return !this.collisionEnabled;
  }

  onTick(): void {
    const unlocked = world.within<Hero>(this, UNLOCKS_WITHIN, "Hero").some((hero) => hero.hasKey);
    const heldOpen = this.isOpen && this.isDoorwayTaken();
    this.collisionEnabled = !unlocked && !heldOpen;
  }

  private isDoorwayTaken(): boolean {
    return world.overlap(this.collider!, this, { channel: [Channel.Hero, Channel.Guard, Channel.Boss] }).length > 0;
  }
}
