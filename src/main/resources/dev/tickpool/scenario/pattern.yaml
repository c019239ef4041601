# The scenario around a bare BulletML file, which becomes the Shooter's `bulletml.file`.
ticks: 600
bounds: { minX: -400, minY: -300, maxX: 400, maxY: 300 }
params: { rank: 0.5 }
types:
  Shooter:
    bulletml: { pool: bullets, target: player, rank: params.rank }
  Shot: { returnOutOfBounds: true, collider: { shape: sphere, radius: 2, channel: shot } }
  Player: {}
pools:
  bullets: { type: Shot }
actors:
  - { type: Player, name: player, y: -100 }
  - { type: Shooter, name: shooter, y: 100, angle: -90 }
