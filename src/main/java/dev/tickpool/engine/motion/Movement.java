package dev.tickpool.engine.motion;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.actor.MoveObserver;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.body.RowSet;
import dev.tickpool.engine.collision.wall.AttachedActors;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.query.Queries;
import dev.tickpool.engine.spec.Steering;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves a world's actors, and keeps its queries told of where they are. */
public final class Movement {
    /** A distance this small, beside the coordinates, is rounding left over from the last move. */
    private static final double ARRIVED = 1e-12;

    /** Few enough that a block's positions and steps stay in the first-level cache. */
    private static final int BLOCK_ROWS = 1024;

    private final Types types;
    private final Queries queries;
    private final Holds holds;
    private final int tickRate;
    private final List<Steerer> steerers = new ArrayList<>();
    private final Attachments attachments = new Attachments();
    private final Consumer<Actor> moved;
    private ActorType[] byCount = {};

    public Movement(Types types, Queries queries, Holds holds, int tickRate) {
        this.types = types;
        this.queries = queries;
        this.holds = holds;
        this.tickRate = tickRate;
        moved = queries::changed;
    }

    /** Types are added in the order of their indices. */
    public void addType(ActorType type) {
        steerers.add(new Steerer(type, tickRate));
        byCount = new ActorType[0];
    }

    /** Puts a life that has just begun where its spawn says, and sets it going. */
    public void begin(Actor actor, Spawn spawn) {
        BodyColumns bodies = actor.type().bodies();
        int row = actor.row();
        double speed = Spawn.given(spawn.speed, actor.type().spec().speed());
        bodies.setPosition(row, spawn.x, spawn.y, spawn.z);
        bodies.setAngle(row, spawn.angle);
        bodies.turns().forget(row);
        if (spawn.givesVelocity() || speed == 0) {
            bodies.setVelocity(row, Spawn.given(spawn.vx, 0), Spawn.given(spawn.vy, 0), Spawn.given(spawn.vz, 0));
        } else {
            bodies.setVelocity(row, speed * Degrees.cos(spawn.angle), speed * Degrees.sin(spawn.angle), 0);
        }
        if (spawn.shape != null) {
            actor.resize(spawn.shape);
        }
        steerers.get(actor.type().index()).begin(row, spawn);
        if (spawn.parent != null) {
            attachments.attach(actor, spawn.parent, spawn.turnWithParent);
        }
        queries.changed(actor);
    }

    public void end(Actor actor) {
        steerers.get(actor.type().index()).end(actor.row());
        unscale(actor);
        attachments.detach(actor);
        queries.changed(actor);
    }

    /** The oldest of the actors that are attached to this one. */
    public @Nullable Actor firstAttachedTo(Actor actor) {
        return attachments.firstChild(actor);
    }

    /** What it is attached to, until its life ends. */
    public @Nullable Actor parentOf(Actor actor) {
        return attachments.parentOf(actor);
    }

    /** For the rest of the life. */
    public void setBlockedBy(Actor actor, List<String> channels) {
        if (!channels.isEmpty() && parentOf(actor) != null) {
            throw Refusal.invalid("this " + actor.type().name() + " is attached, so it cannot have blockedBy: a child"
                    + " goes wherever its parent takes it. Give blockedBy to the parent");
        }
        actor.assignBlockedBy(channels);
    }

    /** A jump, which is not swept. */
    public void place(Actor actor, double x, double y, double z) {
        BodyColumns bodies = actor.type().bodies();
        bodies.setPosition(actor.row(), Headings.finite(x, "x"), Headings.finite(y, "y"), Headings.finite(z, "z"));
        queries.changed(actor);
        attachments.placed(actor, moved);
    }

    /** A jump to another facing, which is not swept. */
    public void face(Actor actor, double angle) {
        Headings.setAngle(actor, angle);
        attachments.faced(actor, moved);
    }

    public Steering steering(Actor actor) {
        return actor.active() ? steerers.get(actor.type().index()).of(actor.row()) : Steering.NONE;
    }

    /** For the rest of the life. Null leaves a setting as it is. */
    public void steer(
            Actor actor, @Nullable Double acceleration, @Nullable Double maxSpeed, @Nullable Double turnRate) {
        if (maxSpeed != null && !(maxSpeed >= 0)) {
            throw Refusal.invalid("maxSpeed must be 0 or more, but is " + Words.number(maxSpeed));
        }
        Steering old = steering(actor);
        double newAcceleration =
                acceleration == null ? old.acceleration() : Headings.finite(acceleration, "acceleration");
        double newTurnRate = turnRate == null ? old.turnRate() : Headings.finite(turnRate, "turnRate");
        if (actor.active()) {
            steerers.get(actor.type().index())
                    .set(actor.row(), newAcceleration, maxSpeed == null ? old.maxSpeed() : maxSpeed, newTurnRate);
        }
    }

    /** Takes in an active actor's new time scale. */
    public void rescale(Actor actor) {
        BodyColumns bodies = actor.type().bodies();
        unscale(actor);
        if (actor.timeScale() == 1) {
            // This also puts back the plain step, which is kept from one move to the next.
            bodies.setVelocity(actor.row(), actor.vx(), actor.vy(), actor.vz());
        } else {
            bodies.scaled().add(actor.row());
        }
    }

    private static void unscale(Actor actor) {
        RowSet scaled = actor.type().bodies().scaled();
        if (scaled.contains(actor.row())) {
            scaled.remove(actor.row());
        }
    }

    public AttachedActors attachedActors() {
        return attachments;
    }

    /** Heads for the point without passing it; true, and at rest, once the actor is there. */
    public boolean moveToward(Actor actor, double x, double y, double z, double speed) {
        if (!(speed >= 0)) {
            throw Refusal.invalid("moveToward's speed must be 0 or more, but is " + Words.number(speed));
        }
        double dx = x - actor.x();
        double dy = y - actor.y();
        double dz = z - actor.z();
        double distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
        if (distance <= ARRIVED * (1 + Math.abs(x) + Math.abs(y) + Math.abs(z))) {
            Headings.setVelocity(actor, 0, 0, 0);
            place(actor, x, y, z);
            return true;
        }
        // A frozen actor's next move comes after its thaw, which is most often to a scale of 1.
        double scale = actor.ownTime().frozen() ? 1 : actor.timeScale();
        double pace = Math.min(speed, distance * tickRate / scale);
        Headings.setVelocity(actor, dx / distance * pace, dy / distance * pace, dz / distance * pace);
        return false;
    }

    /** Applies acceleration and turning to the velocities. */
    public void steerAll() {
        List<ActorType> all = types.all();
        for (int i = 0; i < all.size(); i++) {
            ActorType type = all.get(i);
            if (type.scripted()) {
                type.bodies().refreshSteps();
            }
            steerers.get(type.index()).steer();
        }
    }

    /** Settles what this tick's move adds to each position. */
    public void planSteps() {
        List<ActorType> all = types.all();
        for (int i = 0; i < all.size(); i++) {
            scaleSteps(all.get(i));
        }
        attachments.planSteps(tickRate);
    }

    private void scaleSteps(ActorType type) {
        RowSet rows = type.bodies().scaled();
        for (int row = rows.next(0); row >= 0; row = rows.next(row + 1)) {
            Actor actor = type.actorAt(row);
            double scale = actor.timeScale();
            type.bodies()
                    .setStep(
                            row,
                            actor.vx() * scale / tickRate,
                            actor.vy() * scale / tickRate,
                            actor.vz() * scale / tickRate);
        }
    }

    /** The type with the most actors goes first, so that the observer streams the many past the few. */
    public void move(MoveObserver observer) {
        sortByCount();
        for (int i = 0; i < byCount.length && byCount[i].activeCount() > 0; i++) {
            move(byCount[i], observer);
        }
        List<ActorType> all = types.all();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).bodies().endMove();
            if (!all.get(i).bodies().tame()) {
                all.get(i).roster().forEach(this::requireFinite);
            }
        }
        queries.allMoved();
    }

    private static void move(ActorType type, MoveObserver observer) {
        boolean observed = observer.beforeType(type);
        RowSet rows = type.bodies().active();
        for (int from = rows.next(0), to; from >= 0; from = rows.next(to)) {
            to = rows.endOfRun(from);
            for (int block = from, end; block < to; block = end) {
                end = observed ? Math.min(to, block + BLOCK_ROWS) : to;
                if (observed) {
                    observer.beforeBlock(type, block, end);
                }
                type.bodies().move(block, end);
            }
        }
    }

    /** An insertion sort, since the order seldom changes from one tick to the next. */
    private void sortByCount() {
        if (byCount.length == 0) {
            byCount = types.all().stream()
                    .sorted(Comparator.comparingInt(type -> -type.activeCount()))
                    .toArray(ActorType[]::new);
        }
        for (int i = 1; i < byCount.length; i++) {
            ActorType type = byCount[i];
            int at = i;
            for (; at > 0 && byCount[at - 1].activeCount() < type.activeCount(); at--) {
                byCount[at] = byCount[at - 1];
            }
            byCount[at] = type;
        }
    }

    private void requireFinite(Actor actor) {
        holds.enter(actor);
        Headings.finite(actor.x(), "x after the move");
        Headings.finite(actor.y(), "y after the move");
        Headings.finite(actor.z(), "z after the move");
        holds.leave();
    }
}
