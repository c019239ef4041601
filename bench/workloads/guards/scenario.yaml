# The world of guards.test.js. bench/node/vitest has the same guard and the same tests for Phaser.
name: guards
types:
  Player: {}
  Guard:
    script: guard.js
    fields: { hp: 3, mode: patrol }
    collider: { shape: sphere, radius: 8, channel: guard }
  Shot:
    speed: 300
    returnOnHit: true
    collider: { shape: sphere, radius: 2, channel: shot, hits: [guard] }
