# A kept helper points back at its actor, as a behaviour tree's agent does. This is correct code.
# Right: audit and size both find nothing.
ticks: 180
types:
  Enemy:
    lifeSpan: 0.5
    keeps: [brain]
    source: |
      import { Actor } from "tickpool";
      export default class extends Actor {
        onSpawnFromPool() { this.brain ??= { agent: this }; }
        onTick() { this.brain.agent.x += 1; }
      }
  Nest:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onSpawnFromPool() { this.every(0.4, () => world.spawn("Enemy")); }
      }
pools: { enemies: { type: Enemy, size: 5 } }
actors: [{ type: Nest }]
