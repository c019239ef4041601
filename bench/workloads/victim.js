import { Actor, world } from "tickpool";

export default class Victim extends Actor {
  onHit() {
    world.metrics.add("hits");
  }
}
