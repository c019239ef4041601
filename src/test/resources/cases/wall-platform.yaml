# A rider with response: stop stands on a platform that moves sideways. Right: it is carried, as rule 7.3 says.
ticks: 30
types:
  Platform:
    collider:
      shape: box
      halfExtents: [40, 4]
      channel: wall
  Rider:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onTick(dt) { world.output = { x: this.x }; this.vy -= 900 * dt; }
      }
    collider:
      shape: box
      halfExtents: [8, 8]
      channel: rider
      blockedBy: [wall]
      response: stop
actors:
- {type: Platform, vx: 60}
- {type: Rider, y: 12}
expect:
  output.x: {min: 28, max: 30.001}
