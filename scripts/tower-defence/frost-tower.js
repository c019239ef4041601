import { Actor } from "tickpool";

export default class FrostTower extends Actor {
  onTick() {
    for (const creep of this.overlapping()) creep.slow(1);
  }
}
