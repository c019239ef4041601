# Some 10,000 shots and 1,000 enemies cross a square in all directions. About one shot in ten hits.
name: swarm
ticks: 600
params: { side: 8000, shots: 106, enemies: 5 }
types:
  Shot:
    speed: 300
    lifeSpan: 1
    returnOnHit: true
    collider: { shape: sphere, radius: 2, channel: shot, hits: [enemy] }
  Enemy:
    script: victim.js
    speed: 60
    lifeSpan: 2
    collider: { shape: sphere, radius: 10, channel: enemy }
  Battle: { script: swarm/battle.js }
pools:
  shots: { type: Shot, size: 10600 }
  enemies: { type: Enemy, size: 1000 }
actors:
  - { type: Battle }
