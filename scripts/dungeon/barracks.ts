import { Actor, world } from "tickpool";
import type Guard from "./guard";

const RELIEF_SECONDS = 4;

/** Sends out a new guard to take over the route of each that falls. */
export default class Barracks extends Actor {
  onSpawnFromPool(): void {
    const guards = world.pool<Guard>("guards");
    // The route is read at once: by the time of the relief, the fallen guard's object may be someone else.
    guards.onDespawn(({ route }) => {
      this.after(RELIEF_SECONDS, () => guards.spawn({ x: this.x, y: this.y, fields: { route } }));
    });
  }
}
