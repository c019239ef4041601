# A baseline of this fails with --set params.ways=5, as two shots are now refused, and prints a diff command.
# Right: that command names the refusal in tick 1.
ticks: 5
params: { ways: 3 }
types:
  Shot: { speed: 10 }
  Gun:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor { onSpawnFromPool() { this.after(0.01, () => { for (let i = 0; i < world.params.ways; i++) world.pool("shots").spawn(); }); } }
pools: { shots: { type: Shot, size: 3, whenEmpty: fail } }
actors: [{ type: Gun }]
