# 100 scripted sparks a tick that live 0.5 s, each with a trail and a timer. Set `types.Spark.poolable` to compare.
name: sparks
ticks: 600
params: { burst: 100, chatty: false }
types:
  Spark: { script: sparks/spark.js, speed: 100, lifeSpan: 0.5, poolable: true }
  Grinder: { script: sparks/grinder.js }
actors:
  - { type: Grinder }
