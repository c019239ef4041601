# A boss whose three phases are coroutines, against a player who stands still and fires 10 shots a second.
name: boss-phases
ticks: 3600
bounds: { minX: -400, minY: -300, maxX: 400, maxY: 300 }
types:
  PlayerShot:
    speed: 600
    returnOnHit: true
    returnOutOfBounds: true
    collider: { shape: sphere, radius: 2, channel: playerShot, hits: [boss] }
  Orb:
    speed: 120
    returnOnHit: true
    returnOutOfBounds: true
    collider: { shape: sphere, radius: 5, channel: hazard, hits: [player] }
  Needle:
    speed: 40
    acceleration: 300
    maxSpeed: 420
    returnOnHit: true
    returnOutOfBounds: true
    collider: { shape: sphere, radius: 2, channel: hazard, hits: [player] }
  Laser:
    turnRate: 36
    collider: { shape: capsule, radius: 4, length: 380, channel: hazard, hits: [player] }
  Player:
    script: player.js
    collider: { shape: sphere, radius: 5, channel: player }
  Boss:
    script: boss.js
    fields: { hp: 300 }
    collider: { shape: sphere, radius: 30, channel: boss }
pools:
  playerShots: { type: PlayerShot, size: 5 }
  orbs: { type: Orb, size: 240 }
  needles: { type: Needle, size: 20 }
  lasers: { type: Laser, size: 2 }
actors:
  - { type: Player, name: player, y: -150, angle: 90 }
  - { type: Boss, name: boss, y: 150, angle: -90 }
expect:
  # Shot n is fired in tick 6n and lands 27 ticks later, so the phases end in ticks 627, 1227 and 1827.
  tick: 1827
  stopped: victory
  metrics.phase: 3
  # 11 rings of 24, then 200 volleys of 3, then 10 rings of 12.
  pools.orbs.spawned: 984
  # 20 fans of 5.
  pools.needles.spawned: 100
  # Each laser makes one whole turn, and goes when the boss does.
  metrics.hitsByLaser: 2
  pools.lasers.returned: 2
