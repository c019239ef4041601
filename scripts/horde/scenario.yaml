# Half a minute against a horde. The hero walks in a circle, carries an aura that grows, and fires piercing bolts.
name: horde
seed: 1
ticks: 1800
params: { zombiesPerSecond: 40 }
types:
  Zombie:
    script: zombie.js
    tick: { interval: 0.1 }
    fields: { hp: 4, pace: 45 }
    collider: { shape: sphere, radius: 8, channel: zombie }
  Bolt:
    script: bolt.js
    speed: 400
    lifeSpan: 1
    fields: { damage: 4, pierce: 3 }
    collider: { shape: sphere, radius: 4, channel: bolt, hits: [zombie] }
  Aura:
    script: aura.js
    tick: { group: postPhysics, interval: 0.25 }
    fields: { damage: 1 }
    collider: { shape: sphere, radius: 40, channel: aura, hits: [zombie] }
  Hero:
    script: hero.js
    speed: 50
    turnRate: 24
    collider: { shape: sphere, radius: 8, channel: hero, hits: [zombie] }
    pools:
      bolts: { type: Bolt, size: 10, whenEmpty: fail }
  Graveyard:
    script: graveyard.js
pools:
  zombies: { type: Zombie, size: 400 }
actors:
  - { type: Hero, name: hero, y: -120 }
  - { type: Aura, name: aura, attachTo: hero }
  - { type: Graveyard }
expect:
  # 40 a second for 30 s.
  pools.zombies.spawned: 1200
  # 10 a second that live at most 1 s, so ten are enough.
  pools.Hero.bolts.spawned: 300
  pools.Hero.bolts.refused: 0
  # A bolt kills at most three.
  metrics.killsByBolt: { min: 1, max: 900 }
  metrics.killsByAura: { min: 1 }
  # 40, and 10 more every 5 s.
  metrics.auraRadius: 100
