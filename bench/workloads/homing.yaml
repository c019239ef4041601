# 1,000 missiles of each of ten types steer at a circling target. One that reaches it starts again from home.
name: homing
ticks: 600
params:
  each: 1000
  types: [Chaser, Drifter, Rocket, Hunter, Spiraller, Weaver, Sprinter, Stalker, Pouncer, Crawler]
types:
  Chaser: { script: homing/chaser.js }
  Drifter: { script: homing/drifter.js }
  Rocket: { script: homing/rocket.js }
  Hunter: { script: homing/hunter.js }
  Spiraller: { script: homing/spiraller.js }
  Weaver: { script: homing/weaver.js }
  Sprinter: { script: homing/sprinter.js }
  Stalker: { script: homing/stalker.js }
  Pouncer: { script: homing/pouncer.js }
  Crawler: { script: homing/crawler.js }
  Target: { script: homing/target.js }
actors:
  - { type: Target, name: target, x: 100 }
