package dev.tickpool.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;

/** Scenarios from text, for tests. */
final class Scenarios {
    static final String EVERY_KEY = """
            $schema: scenario.schema.json
            name: all
            seed: -7
            tickRate: 30
            ticks: 90
            durable: false
            bounds: { minX: -1, minY: -2, minZ: -3, maxX: 1, maxY: 2, maxZ: 3 }
            params: { ways: 2, rank: 0.25 }
            types:
              Shot:
                speed: 300
                acceleration: -5
                maxSpeed: 400
                turnRate: 10
                lifeSpan: 1.5
                returnOnHit: true
                returnOutOfBounds: true
                collider: { shape: capsule, radius: 2, length: 9, channel: shot, hits: [boss] }
              Boss:
                script: ./boss.js
                poolable: false
                fields: { hp: 100 }
                keeps: [kills]
                tick: { group: postPhysics, endGroup: postUpdateWork, interval: 0.5, enabled: false }
                collider: { shape: box, halfExtents: [1, 2, 3], channel: boss }
                components:
                  - { name: aim, source: "export default class {}" }
                  - { name: feet, bean: walker, tick: { group: prePhysics } }
                pools:
                  gun: { type: Shot, size: 5 }
              Turret:
                bulletml: { file: ring.xml, pool: shots, target: boss, rank: params.rank }
            pools:
              shots: { type: Shot, size: 2, maxSize: 8, whenEmpty: recycle, reuse: lowestIndex, lifeSpan: 2, fixed: true }
            actors:
              - { type: Boss, name: boss, x: 1, y: 2, z: 3, vx: 4, vy: 5, vz: 6, fields: { hp: 300 }, args: { a: [1] } }
              - { pool: shots, angle: 045, speed: 7, lifeSpan: 3, acceleration: 1, maxSpeed: 8, turnRate: 9 }
              - { type: Turret, name: no, attachTo: boss, prerequisites: [boss.aim] }
            expect:
              metrics.hits: { min: 1, max: 2 }
              pools.Boss.gun.refused: 0
            files:
              boss.js: export default class {}
              ring.xml: <bulletml><action label="top"><vanish/></action></bulletml>
            """;

    private Scenarios() {}

    static Draft draft(String text) {
        return Draft.of(Documents.read(text, "s.yaml", DocumentLimits.DEFAULT), DocumentLimits.DEFAULT);
    }

    static Scenario read(String text) {
        return draft(text).check();
    }

    static InputError errorOf(Runnable reading) {
        InputError error = catchThrowableOfType(InputError.class, reading::run);
        assertThat(error).as("the error").isNotNull();
        return error;
    }
}
