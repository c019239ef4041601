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
 * Finds the line of a script that gave something the value that it has at the end of a tick. It observes a tapped world.
 *
 * <p>In that tick it looks at the value around each call and assignment, and so also sees what {@code moveToward},
 * {@code push} or a spawn does. A value that no script changes then is put down to the last assignment of the property.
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

    private final World world;
    private final Scripts scripts;
    private final Target target;
    private final Supplier<@Nullable Object> value;
    private final Deque<Call> under = new ArrayDeque<>();
    /** By the object that has the property. */
    private final Map<Object, Call> assigned = new WeakHashMap<>();

    private @Nullable Actor actor;
    private boolean looked;
    private @Nullable Object seen;
    private @Nullable Call changed;

    /** @param value reads it as data that {@code equals} compares, or gives null while there is none */
    public LastWrite(World world, Scripts scripts, Target target, Supplier<@Nullable Object> value) {
        this.world = world;
        this.scripts = scripts;
        this.target = target;
        this.value = value;
        scripts.tell(this);
    }

    /** Ask once the tick is over. Null if no script wrote it. */
    public ScriptError.@Nullable Place place() {
        Call site = changed != null ? changed : scripts.<@Nullable Call>guard(this::lastAssignment);
        return site == null ? null : scripts.placeOf(site);
    }

    @Override
    public void spawned(Actor born) {
        if (born.id() != target.actor()) {
            return;
        }
        actor = born;
        if (born.type().spec().fields().containsKey(target.property())) {
            assigned.clear();
        } else if (lastAssignment() != null) {
            // The constructor or an earlier life has written the value, and the spawn only brings it to light.
            seen = value.get();
            looked = true;
        }
    }

    @Override
    public void write(Object holder, Object key, @Nullable Object written, Call site) {
        if (key.equals(target.property())) {
            assigned.put(holder, site);
        }
    }

    @Override
    public void enter(Call site) {
        look();
        under.push(site);
    }

    @Override
    public void leave() {
        look();
        under.pop();
    }

    private void look() {
        if (world.clock().tick() == target.tick()) {
            Object now = value.get();
            if (looked && !under.isEmpty() && !Objects.equals(now, seen)) {
                changed = under.peek();
            }
            seen = now;
            looked = true;
        }
    }

    private @Nullable Call lastAssignment() {
        return actor == null
                ? null
                : scripts.data().objectsOf(actor).stream()
                        .map(assigned::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }
}
