# A rover drives east at 100 a second, and lays a mine ahead of itself once a second.
params: { lead: 80 }
types:
  Mine:
    bean: mine
    lifeSpan: 0.9
    collider: { shape: sphere, radius: 5, channel: mine, hits: [vehicle] }
  Rover:
    script: rover.js
    speed: 100
    collider: { shape: sphere, radius: 5, channel: vehicle }
pools:
  mines: { type: Mine, size: 1, whenEmpty: fail }
actors:
  - { type: Rover }
