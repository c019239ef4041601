import { Actor, world } from "tickpool";

export default class Churner extends Actor {
  onTick() {
    const tokens = world.pool("tokens");
    for (let batch = 0; batch < 200; batch++) {
      const taken = [];
      for (let i = 0; i < 500; i++) taken.push(tokens.spawn());
      if (world.params.release) for (const token of taken) token?.release();
    }
  }
}
