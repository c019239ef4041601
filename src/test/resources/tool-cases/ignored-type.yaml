# diff FILE --set params.spark=true --set params.lives=4 --ignore-type Spark
# Right: lives went from 3 to 4.
ticks: 5
params: { spark: false, lives: 3 }
types:
  Spark: {}
  Mob: {}
  Game:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor { onSpawnFromPool() { if (world.params.spark) world.spawn("Spark"); for (let i = 0; i < 10; i++) world.spawn("Mob"); this.lives = world.params.lives; } }
actors: [{ type: Game }]
