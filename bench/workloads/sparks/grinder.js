import { Actor, world } from "tickpool";

export default class Grinder extends Actor {
  onTick() {
    const { burst, chatty } = world.params;
    for (let i = 0; i < burst; i++) world.spawn("Spark", { angle: (360 * i) / burst });
    if (chatty) console.log(`burst at tick ${world.tick}`);
  }
}
