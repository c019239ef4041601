# A piston presses a player against the end of a corridor. Right: he is never beyond the fixed wall.
ticks: 10
types:
  Wall:
    collider:
      shape: box
      halfExtents: [1, 1]
      channel: wall
  Piston:
    collider:
      shape: box
      halfExtents: [30, 50]
      channel: wall
  Player:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onTick() { world.output = { maxX: Math.max(world.output?.maxX ?? -1e9, this.x), maxY: Math.max(world.output?.maxY ?? -1e9, this.y) }; }
      }
    tick: {group: postPhysics}
    collider:
      shape: sphere
      radius: 8
      channel: player
      blockedBy: [wall]
actors:
- type: Wall
  x: 101
  collider:
    halfExtents: [1, 500]
- type: Wall
  y: 51
  collider:
    halfExtents: [500, 1]
- type: Wall
  y: -51
  collider:
    halfExtents: [500, 1]
- {type: Piston, x: 54, vx: 60}
- {type: Player, x: 92}
expect:
  output.maxX: {max: 92.000001}
