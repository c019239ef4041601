import { Actor, world } from "tickpool";

const SECONDS = 3;
/** Each chill takes away this share of its parent's pace, so the fourth freezes it. */
const SLOWING = 0.25;

/**
 * One bolt's frost, attached to what it slows. It is an actor of its own because a frozen actor's timers stand still,
 * while those of an actor that is attached to it run on.
 */
export default class Chill extends Actor {
  onSpawnFromPool(): void {
    this.changePace(-SLOWING);
    this.after(SECONDS, () => {
      this.changePace(SLOWING);
      this.release();
    });
  }

  private changePace(by: number): void {
    const parent = world.parentOf(this)!;
    world.setTimeScale(parent, world.timeScale(parent) + by);
    if (world.timeScale(parent) === 0) world.metrics.add("freezes");
  }
}
