import { Actor, world } from "tickpool";

export default class Turret extends Actor {
  onTick() {
    world.pool("refusing").spawn({ x: -30, angle: 180 });
    world.pool("recycling").spawn({ x: 30, angle: 0 });
    world.metrics.add("score", world.params.points);
    console.log(`volley ${world.tick}`);
  }
}
