package dev.tickpool.script;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.taps.Witness;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the line of a script that gave something, in one tick, the value that it has at the end of that tick. It
 * observes a tapped world.
 *
 * <p>It looks at the value around each call and assignment, and so also sees what {@code moveToward}, {@code push} or a
 * spawn does. A line that ran only in an earlier tick is never named, except for what a new life begins with.
 */
public final class LastWrite implements Observer, Witness {
    /**
     * Which value, and when.
     *
     * @param actor the id of the life that has the value, or 0 if none does
     * @param property the actor's or its component's own, in or under which the value is: {@code stats} for {@code
     *     stats.hp}
     */
    public record Target(long tick, long actor, String property) {}

    /** The line. If the life began with the value, it is that of the spawn, of a constructor or of an earlier life. */
    public record Origin(ScriptError.Place place, boolean cameWithTheSpawn) {}

    private final World world;
    private final Scripts scripts;
    private final Target target;
    private final Supplier<@Nullable Object> value;
    private final Deque<Call> calls = new ArrayDeque<>();
    /** The last assignment of the property, by the object that has it. */
    private final Map<Object, Call> assignments = new WeakHashMap<>();

    private @Nullable Actor actor;
    private boolean looked;
    private @Nullable Object seen;
    private @Nullable Call spawn;
    /** The assignment whose value the life began with. */
    private @Nullable Call inherited;
    /** The innermost call or assignment during which the value last changed. */
    private @Nullable Call change;
    /** The life's last assignment of the property in the tick, which may have changed nothing. */
    private @Nullable Call assignment;

    /** @param value reads it as data that {@code equals} compares, or gives null while there is none */
    public LastWrite(World world, Scripts scripts, Target target, Supplier<@Nullable Object> value) {
        this.world = world;
        this.scripts = scripts;
        this.target = target;
        this.value = value;
        scripts.tell(this);
    }

    /** Ask once the tick is over. Null if no script wrote it. */
    public @Nullable Origin origin() {
        Call written = change != null && !change.equals(spawn) ? change : assignment;
        Call site = written != null ? written : change != null ? change : inherited;
        return site == null ? null : new Origin(scripts.placeOf(site), written == null);
    }

    @Override
    public void spawned(Actor born) {
        if (born.id() != target.actor()) {
            return;
        }
        actor = born;
        if (isTheTick()) {
            spawn = calls.peek();
            boolean isDeclared = born.type().spec().fields().containsKey(target.property());
            inherited = isDeclared
                    ? null
                    : scripts.data().objectsOf(born).stream()
                            .map(assignments::get)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null);
        }
        if (inherited != null) {
            // Otherwise the spawn, which only brings the value to light, would seem to have changed it.
            seen = value.get();
            looked = true;
        }
    }

    @Override
    public void write(Object holder, Object key, @Nullable Object written, Call site) {
        if (key.toString().equals(target.property())) {
            assignments.put(holder, site);
            if (isTheTick()
                    && actor != null
                    && actor.lives(target.actor())
                    && scripts.data().objectsOf(actor).contains(holder)) {
                assignment = site;
            }
        }
    }

    @Override
    public void enter(Call site) {
        look();
        calls.push(site);
    }

    @Override
    public void leave() {
        look();
        calls.pop();
    }

    private boolean isTheTick() {
        return world.clock().tick() == target.tick();
    }

    private void look() {
        if (isTheTick()) {
            Object now = value.get();
            if (looked && !calls.isEmpty() && !Objects.equals(now, seen)) {
                change = calls.peek();
            }
            seen = now;
            looked = true;
        }
    }
}
