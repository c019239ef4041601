# A row of 20 coins is dropped at once from a pool of 8. The player walks along it and back, and finds a second row
# on the way back, made of the same 20 actors.
name: pickups
ticks: 600
params: { coins: 20 }
types:
  Coin:
    script: coin.js
    fields: { value: 5 }
    collider: { shape: box, halfExtents: [4, 4, 4], channel: pickup, hits: [player] }
  Player:
    script: player.js
    collider: { shape: box, halfExtents: [8, 8, 8], channel: player }
pools:
  coins: { type: Coin, size: 8, whenEmpty: grow }
actors:
  - { type: Player, name: player, x: -220 }
expect:
  # The first row grows the pool to 20, and the second needs no more.
  pools.coins.size: 20
  pools.coins.spawned: 40
  pools.coins.returned: 40
  metrics.score: 200
  stopped: collected
