# Each mine subscribes and never unsubscribes, so the listeners of ended lives go on being called: 6 blasts, not 3.
# Right: a staleReference.
ticks: 200
types:
  Mine:
    lifeSpan: 0.5
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onSpawnFromPool() { world.find("alarm").listeners.push(this.blast.bind(this)); }
        blast() { world.metrics.add("blasts"); }
      }
  Alarm:
    source: |
      import { Actor, world } from "tickpool";
      export default class extends Actor {
        onSpawnFromPool() { this.listeners = []; this.start(this.drill()); }
        *drill() {
          for (let i = 0; i < 3; i++) {
            world.spawn("Mine");
            yield 0.25;
            this.listeners.forEach((listener) => listener());
            yield 0.5;
          }
        }
      }
actors: [{ type: Alarm, name: alarm }]
