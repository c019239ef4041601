# 10,000 script-less actors fly in circles and are swept against a wall that they never reach. No script runs after
# the start.
name: orbit
ticks: 600
types:
  Moon:
    speed: 100
    turnRate: 90
    collider: { shape: sphere, radius: 2, channel: moon, hits: [wall] }
  Wall: { collider: { shape: box, halfExtents: [10, 1000, 10], channel: wall } }
  Sky: { script: orbit/sky.js }
actors:
  - { type: Wall, x: 1000 }
  - { type: Sky }
