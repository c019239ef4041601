# A one-minute boss fight. The keys left, right, up, down and fire of world.input fly the ship; with no input an
# autopilot does. It stops with "victory", "defeat" or "timeUp".
name: galaga
seed: 1
ticks: 3600
bounds: { minX: -400, minY: -300, maxX: 400, maxY: 300 }
params:
  ways: 2 # streams in the boss's spread
  duration: 60 # seconds until time is up
types:
  PlayerShot:
    speed: 500
    lifeSpan: 1
    fields: { damage: 1 }
    returnOnHit: true
    collider: { shape: sphere, radius: 2, channel: playerShot, hits: [enemy] }
  EnemyShot:
    speed: 300
    lifeSpan: 1
    returnOnHit: true
    collider: { shape: sphere, radius: 2, channel: enemyShot, hits: [player] }
  Player:
    script: player.js
    fields: { lives: 5 }
    collider: { shape: sphere, radius: 5, channel: player, hits: [enemy] }
    components:
      - { name: radar, script: radar.js, tick: { group: postPhysics, interval: 0.1 } }
    pools:
      gun: { type: PlayerShot, size: 50, whenEmpty: fail }
  Bee:
    script: bee.js
    fields: { hp: 3 }
    returnOutOfBounds: true
    collider: { shape: sphere, radius: 10, channel: enemy }
  Boss:
    script: boss.js
    fields: { hp: 1150 }
    collider: { shape: sphere, radius: 28, channel: enemy }
  Director:
    script: director.js
    tick: { group: postUpdateWork }
pools:
  bees: { type: Bee, size: 12 }
  enemyShots: { type: EnemyShot, size: 200, whenEmpty: recycle }
actors:
  - { type: Player, name: player, y: -120, angle: 90 }
  - { type: Boss, name: boss, y: 130, angle: -90 }
  - { type: Director, name: director }
expect:
  # The boss alone fills the shared pool: 100 volleys a second, of 2 shots that live 1 s. So the bees' shots recycle.
  pools.enemyShots.peakActive: 200
  pools.enemyShots.recycled: { min: 1 }
  pools.enemyShots.refused: 0
  # The gun asks for 75 shots a second, and most of them miss and live their whole second.
  pools.Player.gun.peakActive: 50
  pools.Player.gun.refused: { min: 1 }
  pools.Player.gun.recycled: 0
  metrics.playerHits: { max: 5 }
