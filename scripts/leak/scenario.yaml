# A pooling bug, on purpose. `tickpool audit` finds that a grenade's `bounces` survives into its next life, so that
# every grenade but the first explodes too early. The comment in grenade.js says how to mend it.
name: leak
ticks: 600
types:
  Grenade: { script: grenade.js, speed: 100, collider: { shape: sphere, radius: 4, channel: grenade } }
  Thrower: { script: thrower.js }
pools:
  grenades: { type: Grenade, size: 1 }
actors:
  - { type: Thrower }
expect:
  # One is thrown in each of the ten seconds and is gone within 0.6 s, with the bug or without it.
  metrics.explosions: 10
  pools.grenades.peakActive: 1
