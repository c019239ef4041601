# yaml-language-server: $schema=scenario.schema.json
#
# A turret that fires fans of shots. Try:
#   tickpool run scenario.yaml
#   tickpool test
#   tickpool size scenario.yaml --set params.ways=5
name: turret
ticks: 600
params: { ways: 3 }
types:
  Shot:
    speed: 200
    lifeSpan: 1
    collider: { shape: sphere, radius: 3, channel: shot }
  Turret:
    script: turret.js
    collider: { shape: sphere, radius: 12, channel: turret }
pools:
  shots: { type: Shot, size: 32, whenEmpty: fail }
actors:
  - { type: Turret, name: turret }
expect:
  # 10 fans a second, of 3 shots that live 1 s, need 30 of the 32.
  pools.shots.refused: 0
