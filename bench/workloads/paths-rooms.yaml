# Each tick, a script finds the path between a new pair of free cells. bench/run writes the map.
name: paths-rooms
seed: 1
ticks: 600
map: { file: ../target/levels/rooms.tmj, solid: { walls: wall } }
params: { radius: 6, queries: 1 }
types:
  Seeker: { script: paths/seeker.js }
actors:
  - { type: Seeker }
