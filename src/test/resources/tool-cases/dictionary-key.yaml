# With --set params.loot=gems the hero ends with gems, not gold.
# Right: another digest, and diff names state.bag.
ticks: 10
params: { loot: gold }
types:
  Hero:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onSpawnFromPool() { this.bag = { [world.params.loot]: 5 }; }
      }
actors: [{ type: Hero }]
