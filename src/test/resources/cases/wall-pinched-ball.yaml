# A paddle at 60 a second pinches a ball against a wall. Right: the ball's speed stays a small multiple of the
# paddle's.
ticks: 60
types:
  Wall:
    collider:
      shape: box
      halfExtents: [1, 500]
      channel: wall
  Paddle:
    collider:
      shape: box
      halfExtents: [20, 4]
      channel: wall
  Ball:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onTick() { world.output = { x: this.x, y: this.y, vx: this.vx, speed: this.speed }; }
        onHit() { world.metrics.add("hits"); }
      }
    tick: {group: postPhysics}
    collider:
      shape: sphere
      radius: 4
      channel: ball
      blockedBy: [wall]
      response: bounce
actors:
- {type: Wall, x: 101}
- {type: Paddle, x: 20, vx: 60}
- {type: Ball, x: 80}
expect:
  output.speed: {max: 2000}
