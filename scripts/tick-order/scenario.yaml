# A, in prePhysics, depends on B, in postPhysics, and so is demoted. After two ticks it lets go and is restored.
# A's component keeps its own group and interval throughout. The log shows each run.
name: tick-order
tickRate: 10
ticks: 4
types:
  A:
    script: a.js
    tick: { group: prePhysics }
    components:
      - { name: sensor, script: sensor.js, tick: { group: duringPhysics, interval: 0.2 } }
  B:
    script: b.js
    tick: { group: postPhysics }
actors:
  - { type: A, name: a, prerequisites: [b] }
  - { type: B, name: b }
expect:
  output: >-
    1: a.sensor in duringPhysics, b in postPhysics, a in postPhysics.
    2: b in postPhysics, a in postPhysics.
    3: a in prePhysics, a.sensor in duringPhysics, b in postPhysics.
    4: a in prePhysics, b in postPhysics.
