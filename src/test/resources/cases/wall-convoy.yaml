# Two enemies that block each other walk in file at one speed, and never touch. Right: no hit, and both go 120,
# whichever was spawned first.
ticks: 120
types:
  Mob:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onTick() { world.metrics.set(this.name + "X", this.x); world.metrics.set(this.name + "Vx", this.vx); }
        onHit() { world.metrics.add("hits"); }
      }
    tick: {group: postPhysics}
    speed: 60
    collider:
      shape: sphere
      radius: 5
      channel: mob
      blockedBy: [mob]
actors:
- {type: Mob, name: rear}
- {type: Mob, name: front, x: 10.5}
expect:
  metrics.rearX: {min: 119.999999, max: 120.000001}
  metrics.frontX: {min: 130.499999, max: 130.500001}
  metrics.hits: 0
