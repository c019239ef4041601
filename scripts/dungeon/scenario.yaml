# A dungeon drawn in Tiled. A bot takes the hero past the guards to the key, through the door, round the boss and out.
# The walls, routes, zones and actors are all in dungeon.tmx.
name: dungeon
seed: 1
ticks: 3600
params:
  # How far each sound carries, along the corridors.
  footstep: 100
  shout: 400
map:
  file: dungeon.tmx
  solid: { walls: wall, pillars: wall }
types:
  Guard:
    script: guard.ts
    tick: { interval: 0.1 }
    fields: { hp: 4, route: 0, walkSpeed: 50, runSpeed: 90, strength: 5 }
    collider: { shape: sphere, radius: 9, channel: guard, blockedBy: [wall, door, guard, boss] }
  Barracks:
    script: barracks.ts
  Key:
    returnOnHit: true
    collider: { shape: sphere, radius: 6, channel: key, hits: [hero] }
  Door:
    script: door.ts
    tick: { interval: 0.1 }
    collider: { shape: box, halfExtents: [8, 32], turns: true, channel: door }
  Boss:
    script: boss.ts
    fields: { hp: 40, walkSpeed: 30 }
    # This collider is only for walking. Bolts hit the three hitboxes below.
    collider: { shape: sphere, radius: 24, channel: boss, blockedBy: [wall, door] }
    pools:
      shards: { type: Shard, size: 10, whenEmpty: fail }
  Shield:
    script: hitbox.ts
    fields: { damageFactor: 0 }
    collider: { shape: polygon, points: [[0, -22], [10, 0], [0, 22], [3, 0]], channel: hitbox }
  Torso:
    script: hitbox.ts
    fields: { damageFactor: 1 }
    collider: { shape: sphere, radius: 16, channel: hitbox }
  Tail:
    script: hitbox.ts
    fields: { damageFactor: 3 }
    collider: { shape: box, halfExtents: [10, 5], turns: true, channel: hitbox }
  Shard:
    speed: 160
    returnOnHit: true
    fields: { damage: 5 }
    collider: { shape: sphere, radius: 3, channel: shard, hits: [hero], blockedBy: [wall, door], response: stop }
  Chill:
    script: chill.ts
  Hero:
    script: hero.ts
    fields: { hp: 100, runSpeed: 120, hasKey: false }
    collider: { shape: sphere, radius: 8, channel: hero, blockedBy: [wall, door, boss] }
    pools:
      bolts: { type: Bolt, size: 2, whenEmpty: fail }
  Bolt:
    speed: 400
    returnOnHit: true
    fields: { damage: 1 }
    collider: { shape: sphere, radius: 2, channel: bolt, hits: [guard, hitbox], blockedBy: [wall, door], response: stop }
  Bot:
    script: bot.ts
# What `tickpool size` finds over 100 seeds. The pools of shards and bolts have a little to spare.
pools:
  guards: { type: Guard, size: 3, whenEmpty: fail }
  chills: { type: Chill, size: 4, whenEmpty: fail }
actors:
  - { type: Bot }
expect:
  stopped: escaped
  actors.boss.active: false
  metrics.shouts: { min: 1 }
  metrics.soundsHeard: { min: 1 }
  metrics.freezes: { min: 1 }
  pools.chills.refused: 0
  pools.Boss.shards.refused: 0
  pools.Hero.bolts.refused: 0
