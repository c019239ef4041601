// For the tests, which play in the real dungeon and put the actors that they need where they need them.
import { world } from "tickpool";
import type Guard from "./guard";
import type Hero from "./hero";

/** The options of a test in which the hero stands still until the test moves it. */
export const NO_BOT = { set: { actors: [] } };

/** Takes out the guards, and first the barracks that would replace them. */
export function dismissGuards(): void {
  world.find("barracks")!.release();
  world.pool("guards").releaseAll();
}

/** A guard with no route, which stands on watch. */
export const sentryAt = (x: number, y: number, angle = 0): Guard => world.spawn<Guard>("Guard", { x, y, angle })!;

export const heroAt = (x: number, y: number): Hero => Object.assign(world.find<Hero>("hero")!, { x, y });
