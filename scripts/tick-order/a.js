import { Actor, world } from "tickpool";
import { trace } from "./trace.js";

export default class A extends Actor {
  onSpawnFromPool() {
    this.after(0.2, () => {
      const b = world.find("b");
      if (b) this.tick.removePrerequisite(b);
    });
  }

  onTick() {
    trace(this.name, this.tick);
  }
}
