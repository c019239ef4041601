# 2,000 enemies with no script chase a player who walks from room to room. bench/run writes the map.
# Each enemy is put somewhere else every 10 s, a few in each tick, so that few have caught up at any time.
name: chase
seed: 1
ticks: 600
map: { file: ../target/levels/rooms.tmj, solid: { walls: wall } }
params: { enemies: 2000, scatterSeconds: 10, enemySpeed: 100, playerSpeed: 80 }
types:
  Enemy:
    collider: { shape: sphere, radius: 6, channel: enemy, blockedBy: [wall] }
  Player:
    script: paths/player.js
    collider: { shape: sphere, radius: 6, channel: player, blockedBy: [wall] }
pools:
  enemies: { type: Enemy, size: 2000 }
actors:
  - { type: Player, x: 24, y: -24 }
