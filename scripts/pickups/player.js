import { Actor, world } from "tickpool";
import { until } from "tickpool/patterns";

const ROW_LENGTH = 380;
const SPEED = 120;

export default class Player extends Actor {
  onSpawnFromPool() {
    this.start(this.thereAndBack());
  }

  *thereAndBack() {
    for (const x of [-this.x, this.x]) {
      dropRow();
      yield* until(() => this.moveToward({ x, y: 0 }, SPEED));
    }
    world.stop("collected");
  }
}

function dropRow() {
  const { coins } = world.params;
  for (let i = 0; i < coins; i++) {
    world.pool("coins").spawn({ x: ROW_LENGTH * ((i + 0.5) / coins - 0.5) });
  }
}
