package dev.tickpool.engine.path.walk;

import dev.tickpool.api.Navigation;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.motion.Movement;
import dev.tickpool.engine.path.Level;
import dev.tickpool.engine.path.Levels;
import dev.tickpool.engine.path.Spot;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.query.Queries;
import dev.tickpool.engine.report.Drawing;
import dev.tickpool.engine.timer.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A world's walks. Before each move it sets the walkers' velocities, and after it sees who has arrived. */
public final class Walks {
    /** How often a second a walk may replace its route. All do so on the same ticks, to share their searches. */
    private static final int PLANS_PER_SECOND = 4;

    private static final int MOST_DRAWN_POINTS = 20_000;

    private record Party(Level level, Place aim) {}

    private final Clock clock;
    private final Movement movement;
    private final int tickRate;
    private final Levels levels;
    private final ByActor<Walk> byActor = new ByActor<>();
    private final Crowd crowd;
    private final List<Walk> all = new ArrayList<>();

    /** Those that have been replaced stay in the list until it is next swept, which is at the latest at this size. */
    private int sweepAt;

    public Walks(Types types, Queries queries, Movement movement, Clock clock) {
        this.clock = clock;
        this.movement = movement;
        tickRate = clock.tickRate();
        levels = new Levels(types);
        crowd = new Crowd(types, queries, byActor, tickRate);
    }

    /** It takes the place of any walk that the actor is on. */
    public Walk start(Actor actor, Spot target, Gait gait) {
        if (target.actor() == actor) {
            throw Refusal.invalid("this " + actor.type().name() + " cannot navigate to itself");
        }
        if (movement.parentOf(actor) != null) {
            throw Refusal.invalid("this " + actor.type().name() + " is attached, so it cannot navigate: a child goes"
                    + " wherever its parent takes it");
        }
        var walk = new Walk(actor, target, gait, levels);
        if (actor.active()) {
            Walk old = byActor.get(actor);
            if (old != null) {
                walk.replace(old);
            }
            byActor.put(actor, walk);
            if (all.size() >= sweepAt) {
                sweep();
            }
            all.add(walk);
        }
        return walk;
    }

    /** The sum of the {@link Drawing#weight weights} of those, or a little more. */
    public int weight() {
        int points = 0;
        for (int i = 0; i < all.size() && points < MOST_DRAWN_POINTS; i++) {
            points += 4 + all.get(i).ahead().size();
        }
        return points;
    }

    /** The way that each walker has yet to go, for as many as a frame has room for. */
    public List<Drawing> drawn() {
        var drawn = new ArrayList<Drawing>();
        int room = MOST_DRAWN_POINTS;
        for (int i = 0; i < all.size() && room > 0; i++) {
            Walk walk = all.get(i);
            List<Place> ahead = walk.ahead();
            if (!ahead.isEmpty()) {
                double[] numbers = Stream.concat(Stream.of(walk.here()), ahead.stream())
                        .limit(room + 1L)
                        .flatMapToDouble(place -> DoubleStream.of(place.x(), place.y()))
                        .toArray();
                drawn.add(new Drawing("path", walk.actor().id(), "walks", null, null, numbers));
                room -= numbers.length / 2;
            }
        }
        return drawn;
    }

    private void sweep() {
        all.removeIf(walk -> {
            if (walk.hasLostQuarry()) {
                walk.end(Navigation.Status.LOST);
            }
            if (!walk.isWalking() && byActor.get(walk.actor()) == walk) {
                byActor.remove(walk.actor());
            }
            return !walk.isWalking();
        });
        sweepAt = 2 * all.size() + 1024;
    }

    public void beforeMove() {
        if (!all.isEmpty()) {
            sweep();
            plan();
            all.forEach(this::step);
        }
    }

    private void plan() {
        crowd.chasedBy(all);
        boolean again = clock.tick() % Math.max(1, tickRate / PLANS_PER_SECOND) == 0;
        var updated = new HashSet<Level>();
        var parties = new LinkedHashMap<Party, List<Walk>>();
        for (Walk walk : all) {
            walk.followCollider(levels);
            if (updated.add(walk.level())) {
                walk.level().update(crowd);
            }
            if (!walk.actor().ownTime().frozen() && walk.needsRoute(again)) {
                parties.computeIfAbsent(new Party(walk.level(), walk.aim()), _ -> new ArrayList<>())
                        .add(walk);
            }
        }
        parties.forEach((party, walks) -> Planner.plan(party.level(), party.aim(), walks));
    }

    private void step(Walk walk) {
        Actor actor = walk.actor();
        if (actor.ownTime().frozen()) {
            walk.manners.standStill();
            return;
        }
        double speed = Math.min(walk.gait().speed(), movement.steering(actor).maxSpeed());
        double seconds = actor.timeScale() / tickRate;
        Place here = walk.here();
        Place to = walk.manners.adjust(crowd, here, walk.advance(here, speed * seconds, tickRate), speed);
        walk.go(here, to, seconds);
    }

    public void afterMove() {
        for (int i = 0; i < all.size(); i++) {
            Walk walk = all.get(i);
            if (walk.isWalking()) {
                Actor actor = walk.actor();
                Navigation.Status status = walk.review(actor.timeScale() / tickRate);
                if (status != Navigation.Status.WALKING) {
                    walk.end(status);
                    land(walk);
                }
            }
        }
    }

    /** The last step leaves it a rounding error from its point. */
    private void land(Walk walk) {
        Place aim = walk.aim();
        if (!walk.hasLostQuarry() && walk.here().distanceTo(aim) <= Route.SAME) {
            movement.place(walk.actor(), aim.x(), aim.y(), walk.actor().z());
        }
    }
}
