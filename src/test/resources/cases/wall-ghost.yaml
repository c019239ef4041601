# A ghost stops being blocked by walls. Right: it passes through.
ticks: 60
types:
  Wall:
    collider: { shape: box, halfExtents: [2, 50], channel: wall }
  Ghost:
    speed: 100
    collider: { shape: sphere, radius: 5, channel: ghost, blockedBy: [wall] }
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onSpawnFromPool() { this.collider.blockedBy = []; }
        onTick() { world.output = { x: this.x }; }
      }
actors: [{ type: Wall, x: 50 }, { type: Ghost }]
expect:
  output.x: { min: 90 }
