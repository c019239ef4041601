package dev.tickpool.engine.actor;

import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.Blocking;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.ColliderSpec;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.engine.spec.TickSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A type as it runs: its spec, its code, and the bodies of its actors. Part 0 is the actor, and the rest are its components. */
public final class ActorType {
    /** See {@link #restStamp}. */
    public static final long MOVING = 0;

    private final TypeSpec spec;
    private final int index;
    private final BodyColumns bodies;
    private final @Nullable Shape shape;
    private final @Nullable Channels channels;
    private final UsedChannels usedChannels;
    private final @Nullable Behaviour[] behaviours;
    private final List<Behaviour> bound = new ArrayList<>();
    private final Deque<Integer> freeRows = new ArrayDeque<>();
    private final Map<Class<?>, Object> shared = new HashMap<>();
    private final Actors actors;
    private final Mirror mirror;
    private @Nullable Roster roster;
    private Actor[] byRow = {};
    private int rows;
    private double reach;
    private boolean watched;
    private long editsChecked = -1;
    private boolean resting;
    private boolean mapWall;

    ActorType(TypeSpec spec, int index, int tickRate, Actors actors, Mirror mirror, Runnable onChannelsChange) {
        this.spec = spec;
        this.index = index;
        this.actors = actors;
        this.mirror = mirror;
        bodies = new BodyColumns(tickRate);
        behaviours = new Behaviour[1 + spec.components().size()];
        ColliderSpec collider = spec.collider();
        shape = collider == null ? null : collider.shape();
        channels = collider == null ? null : Channels.of(collider);
        usedChannels = new UsedChannels(spec.name(), channels, onChannelsChange);
        reach = shape == null ? 0 : shape.reach();
        if (shape != null && shape.turns()) {
            bodies.turns().track();
        }
    }

    public TypeSpec spec() {
        return spec;
    }

    public String name() {
        return spec.name();
    }

    /** 0, 1, 2, … in order of definition. A type that replaces another has a new index. */
    public int index() {
        return index;
    }

    public BodyColumns bodies() {
        return bodies;
    }

    /** Its active actors in spawn order. They are kept so only from the first call on, which most types never get. */
    public Roster roster() {
        if (roster == null) {
            var found = new Found();
            for (int row = bodies.active().next(0);
                    row >= 0;
                    row = bodies.active().next(row + 1)) {
                found.add(byRow[row]);
            }
            found.sort();
            roster = newRoster();
            found.toList().forEach(roster::add);
        }
        return roster;
    }

    /** An empty one, for some of its actors. */
    public Roster newRoster() {
        return actors.newRoster();
    }

    public int activeCount() {
        return bodies.active().size();
    }

    public Actor actorAt(int row) {
        return byRow[row];
    }

    public int parts() {
        return behaviours.length;
    }

    /** The part that is the named component, or -1. */
    public int part(String component) {
        for (int part = 1; part < parts(); part++) {
            if (spec.components().get(part - 1).name().equals(component)) {
                return part;
            }
        }
        return -1;
    }

    /** Null for part 0. */
    public @Nullable String componentName(int part) {
        return part == 0 ? null : spec.components().get(part - 1).name();
    }

    public @Nullable Code code(int part) {
        return part == 0 ? spec.code() : spec.components().get(part - 1).code();
    }

    public TickSpec tickSpec(int part) {
        return part == 0 ? spec.tick() : spec.components().get(part - 1).tick();
    }

    public @Nullable Behaviour behaviour(int part) {
        return behaviours[part];
    }

    /** Parts are bound in their order. */
    public void bind(int part, Behaviour behaviour) {
        behaviours[part] = behaviour;
        bound.add(behaviour);
    }

    /** Those of all parts that have one, the actor's first. */
    public List<Behaviour> behaviours() {
        return bound;
    }

    public Mirror mirror() {
        return mirror;
    }

    /** Whether the actor itself is a script's object, which writes vx and vy straight into the columns. */
    public boolean scripted() {
        return spec.code() instanceof Code.ScriptFile || spec.code() instanceof Code.ScriptText;
    }

    public void requireField(String field) {
        if (!spec.fields().containsKey(field)) {
            throw Refusal.invalid(name() + " declares no field '" + field + "'"
                    + Words.choices("fields", spec.fields().keySet()));
        }
    }

    /** Whether its actors are the walls of a map's layer, which are tall whatever their shape. */
    public boolean isMapWall() {
        return mapWall;
    }

    public void markAsMapWall() {
        mapWall = true;
    }

    /** Whether its actors have no code at all. */
    public boolean bare() {
        return spec.code() == null && behaviours.length == 1;
    }

    public @Nullable Shape shape() {
        return shape;
    }

    /** What each life starts with; null for a type without a collider. */
    public @Nullable Channels channels() {
        return channels;
    }

    public UsedChannels usedChannels() {
        return usedChannels;
    }

    /** As declared. What blocks one life is {@link Actor#blockedBy}. */
    public Blocking blocking() {
        ColliderSpec collider = spec.collider();
        return collider == null ? Blocking.NONE : collider.blocking();
    }

    /** Whether it declares a {@code blockedBy}, or any of its lives has been given one. */
    public boolean mayBeBlocked() {
        return usedChannels.mayBeBlocked();
    }

    /** False only if none of the other's lives so far can block any of its own. See {@link Types#channelsVersion}. */
    public boolean mayBeBlockedBy(ActorType other) {
        return usedChannels.mayBeBlockedBy(other.usedChannels);
    }

    /** No collider of this type extends further than this from its actor, along x or y. */
    public double reach() {
        return reach;
    }

    /** Whether the engine must hear of each change of position, so that scripts may not write the columns. */
    public boolean watched() {
        return watched;
    }

    public void watch() {
        if (!watched) {
            watched = true;
            mirror.columnsChanged(this);
        }
    }

    /**
     * A number that stays the same for as long as all of its colliders stay just as they are, so that what is worked out
     * from them, such as an index of a level's walls, may be kept. It is {@link #MOVING} if any may move or turn unseen.
     */
    public long restStamp() {
        // A body with a step of 0 still moves if it has a path, as when a blocker pushes it.
        if (scripted() || bodies.paths().rows().size() > 0) {
            return MOVING;
        }
        if (editsChecked != bodies.edits()) {
            editsChecked = bodies.edits();
            resting = bodies.atRest();
        }
        if (!resting) {
            return MOVING;
        }
        watch();
        return editsChecked + 1;
    }

    /** The type's one object of a class that several subjects use, made when the first of them asks. */
    public <T> T shared(Class<T> kind, Function<ActorType, T> make) {
        return kind.cast(shared.computeIfAbsent(kind, _ -> make.apply(this)));
    }

    /** Makes room for this many more actors in one step. */
    public void reserve(int more) {
        int needed = rows + more - freeRows.size();
        if (needed > bodies.capacity()) {
            bodies.growTo(Math.max(needed, rows + rows / 2 + 8));
            byRow = Arrays.copyOf(byRow, bodies.capacity());
            mirror.columnsChanged(this);
        }
    }

    Actor newActor(int handle, int poolIndex) {
        reserve(1);
        int row = freeRows.isEmpty() ? rows++ : freeRows.pop();
        byRow[row] = new Actor(this, handle, row, poolIndex);
        byRow[row].forgetLastLife();
        return byRow[row];
    }

    void enlist(Actor actor) {
        bodies.active().add(actor.row());
        if (roster != null) {
            roster.add(actor);
        }
    }

    void free(Actor actor) {
        freeRows.push(actor.row());
    }

    void makeRoomFor(Shape resized) {
        reach = Math.max(reach, resized.reach());
    }
}
