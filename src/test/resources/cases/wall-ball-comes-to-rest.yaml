# A ball with bounciness 0.5 falls under a script's gravity. Right: it comes to rest on the floor.
ticks: 600
types:
  Floor:
    collider:
      shape: box
      halfExtents: [100, 5]
      channel: wall
  Ball:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onTick(dt) { world.output = { y: this.y }; this.vy -= 900 * dt; }
        onHit() { if (world.time > 5) world.metrics.add("lateHits"); }
      }
    collider:
      shape: sphere
      radius: 5
      channel: ball
      blockedBy: [wall]
      response: bounce
      bounciness: 0.5
actors:
- {type: Floor, y: -5}
- {type: Ball, y: 105}
expect:
  metrics.lateHits: 0
  output.y: {min: 4.999, max: 5.001}
