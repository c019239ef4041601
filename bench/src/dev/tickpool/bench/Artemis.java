package dev.tickpool.bench;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** {@code bullets} on artemis-odb, with an archetype, pooled components and one iterating system. */
final class Artemis implements Contestant {
    public static final class Position extends PooledComponent {
        double x;
        double y;

        @Override
        protected void reset() {
            x = 0;
            y = 0;
        }
    }

    public static final class Flight extends PooledComponent {
        double dx;
        double dy;
        int age;

        @Override
        protected void reset() {
            age = 0;
        }
    }

    private final class Flying extends IteratingSystem {
        Flying() {
            super(Aspect.all(Position.class, Flight.class));
        }

        @Override
        protected void process(int bullet) {
            Position position = positions.get(bullet);
            Flight flight = flights.get(bullet);
            position.x += flight.dx;
            position.y += flight.dy;
            if (rings.strikes(position.x, position.y, flight.dx, flight.dy) || ++flight.age == rings.lifeTicks) {
                world.delete(bullet);
            }
        }
    }

    private final Rings rings;
    private final World game;
    private final Archetype bullets;
    private final ComponentMapper<Position> positions;
    private final ComponentMapper<Flight> flights;

    Artemis(Rings rings) {
        this.rings = rings;
        game = new World(new WorldConfigurationBuilder().with(new Flying()).build());
        bullets = new ArchetypeBuilder().add(Position.class).add(Flight.class).build(game);
        positions = game.getMapper(Position.class);
        flights = game.getMapper(Flight.class);
    }

    @Override
    public long run(BooleanSupplier goOn) {
        return Contestant.repeat(goOn, () -> {
            game.process();
            rings.fire(this::shoot);
        });
    }

    private void shoot(double dx, double dy) {
        Flight flight = flights.get(game.create(bullets));
        flight.dx = dx;
        flight.dy = dy;
    }

    @Override
    public Map<String, Long> counts() {
        return rings.counts();
    }
}
