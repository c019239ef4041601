import { Actor } from "tickpool";
import { trace } from "./trace.js";

export default class B extends Actor {
  onTick() {
    trace(this.name, this.tick);
  }
}
