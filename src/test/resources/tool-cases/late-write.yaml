# diff FILE --set params.delay=0.5
# Right: line 6 ran on the old side and not on the new.
ticks: 60
params: { delay: 0.3 }
types:
  Guard:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onSpawnFromPool() {
          this.mode = "patrol";
          this.after(world.params.delay, () => {
            this.mode = "chase";
          });
        }
      }
actors: [{ type: Guard }]
