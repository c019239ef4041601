# A boss that fires a BulletML pattern and has no script. The pattern also runs by itself: tickpool size flower.xml
name: bulletml
ticks: 600
bounds: { minX: -400, minY: -300, maxX: 400, maxY: 300 }
types:
  Boss:
    bulletml: { file: flower.xml, pool: bullets, target: player, rank: 0.5 }
    collider: { shape: sphere, radius: 20, channel: boss }
  Bullet:
    returnOnHit: true
    returnOutOfBounds: true
    collider: { shape: sphere, radius: 3, channel: bullet, hits: [player] }
  Player:
    collider: { shape: sphere, radius: 4, channel: player }
pools:
  bullets: { type: Bullet, size: 140 }
actors:
  - { type: Player, name: player, y: -150 }
  - { type: Boss, name: boss, y: 100, angle: -90 }
expect:
  # 10 rings of 8 + 8 × 0.5 seeds, each of which bursts into 3 petals.
  pools.bullets.spawned: 480
