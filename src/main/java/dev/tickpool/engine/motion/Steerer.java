package dev.tickpool.engine.motion;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.body.RowSet;
import dev.tickpool.engine.spec.Steering;
import java.util.Arrays;

/** Applies acceleration, a speed's cap and a turn rate to the actors of one type that have any. */
final class Steerer {
    // A row's settings, each for one tick.
    private static final int GAIN = 0;
    private static final int CAP = 1;
    private static final int TURN = 2;
    private static final int COS = 3;
    private static final int SIN = 4;
    private static final int WIDTH = 5;

    private final ActorType type;
    private final int tickRate;
    private final RowSet steered = new RowSet();
    private double[] settings = {};
    // As they were given, for reading back. They are kept apart, out of the way of each tick's loop.
    private double[] accelerations = {};
    private double[] turnRates = {};

    Steerer(ActorType type, int tickRate) {
        this.type = type;
        this.tickRate = tickRate;
    }

    void begin(int row, Spawn spawn) {
        Steering usual = type.spec().steering();
        set(
                row,
                Spawn.given(spawn.acceleration, usual.acceleration()),
                Spawn.given(spawn.maxSpeed, usual.maxSpeed()),
                Spawn.given(spawn.turnRate, usual.turnRate()));
    }

    Steering of(int row) {
        return steered.contains(row)
                ? new Steering(accelerations[row], settings[row * WIDTH + CAP], turnRates[row])
                : Steering.NONE;
    }

    void set(int row, double acceleration, double maxSpeed, double turnRate) {
        end(row);
        if (acceleration == 0 && turnRate == 0 && maxSpeed == Double.POSITIVE_INFINITY) {
            return;
        }
        if (row * WIDTH >= settings.length) {
            settings = Arrays.copyOf(settings, type.bodies().capacity() * WIDTH);
            accelerations = Arrays.copyOf(accelerations, type.bodies().capacity());
            turnRates = Arrays.copyOf(turnRates, type.bodies().capacity());
        }
        int at = row * WIDTH;
        accelerations[row] = acceleration;
        turnRates[row] = turnRate;
        settings[at + GAIN] = acceleration / tickRate;
        settings[at + CAP] = maxSpeed;
        settings[at + TURN] = turnRate / tickRate;
        settings[at + COS] = Degrees.cos(turnRate / tickRate);
        settings[at + SIN] = Degrees.sin(turnRate / tickRate);
        steered.add(row);
    }

    void end(int row) {
        if (steered.contains(row)) {
            steered.remove(row);
        }
    }

    void steer() {
        for (int row = steered.next(0); row >= 0; row = steered.next(row + 1)) {
            double scale =
                    type.bodies().scaled().contains(row) ? type.actorAt(row).timeScale() : 1;
            if (scale != 0) {
                steer(type.bodies(), row, row * WIDTH, scale);
            }
        }
    }

    private void steer(BodyColumns bodies, int row, int at, double scale) {
        double vx = bodies.x().velocity().get(row);
        double vy = bodies.y().velocity().get(row);
        double vz = bodies.z().velocity().get(row);
        if (settings[at + TURN] != 0) {
            double turn = settings[at + TURN] * scale;
            double cos = scale == 1 ? settings[at + COS] : Degrees.cos(turn);
            double sin = scale == 1 ? settings[at + SIN] : Degrees.sin(turn);
            bodies.turns().add(row, bodies.angle().get(row), turn);
            bodies.setAngle(row, bodies.angle().get(row) + turn);
            double turnedX = vx * cos - vy * sin;
            vy = vx * sin + vy * cos;
            vx = turnedX;
        }
        double before = Math.sqrt(vx * vx + vy * vy + vz * vz);
        double speed = Math.min(Math.max(0, before + settings[at + GAIN] * scale), settings[at + CAP]);
        if (speed == before) {
            bodies.setVelocity(row, vx, vy, vz);
        } else if (before == 0) {
            double angle = bodies.angle().get(row);
            bodies.setVelocity(row, speed * Degrees.cos(angle), speed * Degrees.sin(angle), 0);
        } else {
            bodies.setVelocity(row, vx / before * speed, vy / before * speed, vz / before * speed);
        }
    }
}
