# A module's table is indexed by poolIndex and never cleared, so a new life starts out alerted.
# Right: a finding at the line that reads it.
ticks: 180
types:
  Enemy:
    lifeSpan: 0.7
    source: |
      import { Actor } from "tickpool";
      const alerted = [];
      export default class extends Actor {
        onSpawnFromPool() { this.after(0.5, () => { alerted[this.poolIndex] = true; }); }
        onTick() { this.vx = alerted[this.poolIndex] ? 100 : 10; }
      }
  Nest:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onSpawnFromPool() { this.every(0.4, () => world.spawn("Enemy")); }
      }
pools: { enemies: { type: Enemy, size: 2 } }
actors: [{ type: Nest }]
