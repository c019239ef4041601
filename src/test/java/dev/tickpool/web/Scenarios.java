package dev.tickpool.web;

import dev.tickpool.text.Json;

/** Small worlds whose numbers follow from arithmetic. */
public final class Scenarios {
    /** Ten shots a second that live for one, each at a random angle; it reports the input that it sees. */
    public static final String TURRET = """
            params: { ways: 1 }
            types:
              Shot: { speed: 60, lifeSpan: 1 }
              Turret: { script: turret.js, fields: { hp: 3 } }
            pools:
              shots: { type: Shot, size: 20, whenEmpty: recycle }
            actors:
              - { type: Turret, name: turret }
            files:
              turret.js: |
                import { Actor, world } from "tickpool";
                export default class extends Actor {
                  onSpawnFromPool() {
                    this.every(0.1, () => {
                      for (let i = 0; i < world.params.ways; i++) {
                        world.pool("shots").spawn({ angle: 360 * Math.random() });
                      }
                    });
                  }
                  onTick() {
                    this.x += world.input.push ?? 0;
                    world.output = world.input;
                  }
                }
            """;

    /** Members whose tick is well within its limit, though ten million of them take hours. */
    public static final String SLOW_TICK = "onTick() { for (let i = 0; i < 1e6; i++) this.sum = (i + this.sum) | 0; }";

    private Scenarios() {}

    /** One actor named {@code hero}, moving along x at one unit a tick, whose class in hero.js has these members. */
    public static String hero(String members) {
        return heroIn(script(members));
    }

    public static String heroIn(String script) {
        return """
                types: { Hero: { script: hero.js, speed: 60 } }
                actors: [{ type: Hero, name: hero }]
                files: { hero.js: %s }
                """.formatted(Json.text(script));
    }

    /** The members start on line 3. */
    public static String script(String members) {
        return "import { Actor, world } from \"tickpool\";\nexport default class extends Actor {\n" + members + "\n}\n";
    }
}
