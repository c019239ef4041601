package dev.tickpool.world.view;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.script.Fields;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Timeline}. It reads the fields once a tick, so it misses a value that comes and goes within one. */
public final class LifeRecorder implements Observer {
    private static final int MOST_MARKS = 5_000;
    private static final int MOST_FIELDS = 200;
    private static final int DEEPEST = 3;
    private static final int LONGEST_TEXT = 80;

    private final World world;
    private final Fields fields;
    private final long id;
    private final List<Timeline.Mark> marks = new ArrayList<>();
    private Map<String, Object> last = Map.of();
    private @Nullable Actor actor;
    private boolean cut;

    /** The actor may be active already, if it is one of those that the world starts with. */
    public LifeRecorder(World world, Fields fields, long id) {
        this.world = world;
        this.fields = fields;
        this.id = id;
        Actor active = world.actors().byId(id);
        if (active != null) {
            spawned(active);
            read();
        }
    }

    public Timeline timeline() {
        return new Timeline(id, world.clock().tick(), List.copyOf(marks), cut);
    }

    @Override
    public void spawned(Actor born) {
        if (born.id() == id) {
            actor = born;
            mark("spawn", null, born.type().name());
        }
    }

    @Override
    public void began(Actor born) {
        if (born.id() == id) {
            read();
        }
    }

    @Override
    public void hit(Actor low, Actor high) {
        if (low.id() == id || high.id() == id) {
            Actor other = low.id() == id ? high : low;
            mark("hit", null, other.type().name() + " #" + other.id());
        }
    }

    @Override
    public void returned(Actor ended, ReturnCause cause) {
        if (ended.id() == id) {
            read();
            mark("return", null, Words.of(cause));
            actor = null;
        }
    }

    @Override
    public void tickEnded() {
        read();
    }

    /** A command may change a field between two ticks, so this is also called after each. */
    public void read() {
        if (actor == null) {
            return;
        }
        var now = new LinkedHashMap<String, Object>();
        for (int part = 0; part < actor.type().parts(); part++) {
            collect(part == 0 ? "" : actor.type().componentName(part) + ".", fields.of(actor, part), 1, now);
        }
        now.forEach((field, value) -> {
            if (!value.equals(last.get(field))) {
                mark("field", field, value instanceof String text ? Words.cut(text, LONGEST_TEXT) : value);
            }
        });
        last.keySet().stream().filter(field -> !now.containsKey(field)).forEach(field -> mark("field", field, null));
        last = now;
    }

    private void collect(String prefix, Map<?, ?> members, int depth, Map<String, Object> found) {
        members.forEach((name, value) -> {
            if ((value instanceof String || value instanceof Boolean) && (depth == 1 || found.size() < MOST_FIELDS)) {
                found.put(prefix + name, value);
            } else if (value instanceof Map<?, ?> inner && depth < DEEPEST) {
                collect(prefix + name + ".", inner, depth + 1, found);
            }
        });
        cut |= found.size() >= MOST_FIELDS;
    }

    private void mark(String kind, @Nullable String field, @Nullable Object value) {
        if (marks.size() < MOST_MARKS || kind.equals("return")) {
            marks.add(new Timeline.Mark(world.clock().tick(), kind, field, value));
        } else {
            cut = true;
        }
    }
}
