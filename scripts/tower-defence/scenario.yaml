# Creeps walk a road past a frost tower, which slows them, and two launchers, whose homing missiles splash.
# A missile whose target dies in flight finds another.
name: tower-defence
seed: 1
ticks: 5400
params:
  waves: 3
  creepsPerWave: 12
  road: [{ x: -300, y: 100 }, { x: 100, y: 100 }, { x: 100, y: -100 }, { x: -100, y: -100 }, { x: -100, y: -250 }]
types:
  Creep:
    script: creep.js
    fields: { hp: 30, pace: 60, bounty: 5 }
    collider: { shape: sphere, radius: 8, channel: creep }
  Missile:
    script: missile.js
    speed: 80
    acceleration: 400
    maxSpeed: 260
    lifeSpan: 2.5
    fields: { damage: 15, splash: 30, agility: 540 }
    returnOnHit: true
    collider: { shape: sphere, radius: 3, channel: missile, hits: [creep] }
  Launcher:
    script: launcher.js
    tick: { interval: 0.5 }
    fields: { range: 230 }
    pools:
      missiles: { type: Missile, size: 5, whenEmpty: fail }
  FrostTower:
    script: frost-tower.js
    tick: { group: postPhysics, interval: 0.25 }
    collider: { shape: sphere, radius: 70, channel: frost, hits: [creep] }
  Gate:
    script: gate.js
pools:
  creeps: { type: Creep, size: 12 }
actors:
  - { type: Gate, name: gate }
  - { type: FrostTower, x: -200, y: 60 }
  - { type: Launcher, x: -20, y: 0, angle: 90 }
  - { type: Launcher, x: 30, y: 10, angle: 90 }
expect:
  # 3 waves of 12. The launchers deal 60 a second before splash, and a wave's 360 is in range for over 10 s.
  pools.creeps.spawned: 36
  metrics.gold: 180
  stopped: held
  # Every creep passes the frost tower before a launcher can reach it.
  metrics.slowed: 36
  # Two missiles kill a creep, and more than two are on their way to it by then.
  metrics.retargets: { min: 1 }
  # A missile every 0.5 s that lives at most 2.5 s.
  pools.Launcher.missiles.peakActive: { min: 1, max: 5 }
