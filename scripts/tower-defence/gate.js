import { Actor, world } from "tickpool";
import { until } from "tickpool/patterns";

/** Lets in each wave once the one before is gone. */
export default class Gate extends Actor {
  onSpawnFromPool() {
    world.draw.path(world.params.road, { category: "road", duration: Infinity });
    this.start(this.sendWaves());
  }

  *sendWaves() {
    const { waves, creepsPerWave, road } = world.params;
    const creeps = world.pool("creeps");
    for (let wave = 0; wave < waves; wave++) {
      for (let i = 0; i < creepsPerWave; i++) {
        creeps.spawn({ x: road[0].x, y: road[0].y });
        yield world.random("waves").range(0.2, 0.6);
      }
      yield* until(() => creeps.active === 0);
    }
    world.stop("held");
  }
}
