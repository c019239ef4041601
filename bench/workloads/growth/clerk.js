import { Actor, world } from "tickpool";

/** Reads every row of the table `items`. */
export default class Clerk extends Actor {
  onSpawnFromPool() {
    for (const item of world.tables.items) world.metrics.add("price", Number(item.price));
  }
}
