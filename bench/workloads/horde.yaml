# 25 enemies every 0.02 s that live 4 s are 5,000. Each walks to the nearest of 200 towers, slowed by its neighbours.
name: horde
ticks: 600
params: { side: 4000, towers: 200, wave: 25 }
types:
  Enemy: { script: horde/enemy.js, lifeSpan: 4 }
  Tower: {}
  Siege: { script: horde/siege.js }
pools:
  enemies: { type: Enemy, size: 5000 }
actors:
  - { type: Siege }
