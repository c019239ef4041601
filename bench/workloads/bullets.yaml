# 500 bullets every 0.01 s that live 2 s are 100,000 in flight, each swept against one player.
name: bullets
ticks: 600
params: { volley: 500 }
types:
  Bullet:
    speed: 200
    lifeSpan: 2
    returnOnHit: true
    collider: { shape: sphere, radius: 2, channel: bullet, hits: [player] }
  Boss: { script: bullets/boss.js }
  Player:
    script: victim.js
    collider: { shape: sphere, radius: 10, channel: player }
  Spare: {}
pools:
  bullets: { type: Bullet, size: 100000 }
  spares: { type: Spare, size: 0 } # never spawned from: its size is the number of idle actors
actors:
  - { type: Boss }
  - { type: Player, y: -351 }
