import { Actor } from "tickpool";

/** Never resets its age, so that the audit has something to find in every life but the first. */
export default class Leaker extends Actor {
  age = 0;

  onTick() {
    this.vx = ++this.age;
  }
}
