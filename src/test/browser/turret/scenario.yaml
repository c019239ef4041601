# Each tick, the turret asks two pools of 5 for a shot that outlives the test: from tick 6 one refuses and one recycles.
name: turret
tickRate: 10
ticks: 20
bounds: { minX: -200, minY: -150, maxX: 200, maxY: 150 }
params: { points: 1 }
types:
  Turret:
    script: turret.js
    fields: { hp: 7 }
    collider: { shape: sphere, radius: 20, channel: turret }
  Shot:
    speed: 150
    collider: { shape: sphere, radius: 2, channel: shot }
pools:
  refusing: { type: Shot, size: 5, whenEmpty: fail }
  recycling: { type: Shot, size: 5, whenEmpty: recycle }
actors:
  - { type: Turret, name: turret }
