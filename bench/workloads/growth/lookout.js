import { Actor, world } from "tickpool";

const REACH = 60;

/** Asks the queries that `params.queries` names in every tick. */
export default class Lookout extends Actor {
  onTick() {
    const ahead = { x: this.x + REACH, y: this.y };
    const kind = { channel: "target" };
    if (world.params.queries === "points") {
      world.nearest(this, "Target");
      world.within(this, REACH, "Target");
    } else {
      world.raycast(this, ahead, kind);
      world.shapeCast({ shape: "sphere", radius: 4 }, this, ahead, kind);
      world.overlap({ shape: "sphere", radius: REACH }, this, kind);
    }
  }
}
