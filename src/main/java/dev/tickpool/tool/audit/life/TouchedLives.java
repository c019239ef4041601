package dev.tickpool.tool.audit.life;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.script.graal.CallStack.Call;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lives that scripts have read or written in the current tick, and what each held when it began. */
public final class TouchedLives {
    private static final class History {
        /** Before its spawn hooks ran. */
        Map<String, Object> atStart = Map.of();

        Map<String, Object> atEnd = Map.of();
        /** For each own property, where it was first read; null if it was written before that. */
        final Map<String, @Nullable Call> firstUses = new HashMap<>();

        long touchedIn = -1;
    }

    private final World world;
    private final LifeIndex lives;
    private final Map<WatchedLife, History> histories = new HashMap<>();
    private final Map<Long, WatchedLife> touched = new LinkedHashMap<>();

    public TouchedLives(World world, LifeIndex lives) {
        this.world = world;
        this.lives = lives;
    }

    public Collection<WatchedLife> all() {
        return touched.values();
    }

    /** One that is active, or has ended in this tick. */
    public @Nullable WatchedLife byId(long id) {
        Actor actor = world.actors().byId(id);
        return actor == null ? touched.get(id) : lives.latestOf(actor);
    }

    /** Its {@link FieldSnapshot} from before its spawn hooks. */
    public Map<String, Object> atStart(WatchedLife life) {
        return histories.getOrDefault(life, new History()).atStart;
    }

    /** What it holds now, with the settings that the engine keeps for it; or what it held at its end in this tick. */
    public Map<String, Object> now(WatchedLife life) {
        if (life.end() != null) {
            return histories.getOrDefault(life, new History()).atEnd;
        }
        Map<String, Object> values = snapshot(life);
        values.put("lifeSpan", world.lifeSpans().of(life.slot()));
        values.put("collisionEnabled", life.slot().collisionEnabled());
        values.put("collider", Objects.requireNonNullElse(life.slot().shape(), ""));
        values.put("collider.channel", Objects.requireNonNullElse(life.slot().channel(), ""));
        values.put("collider.hits", life.slot().hits().toString());
        values.put("collider.blockedBy", life.slot().blockedBy().toString());
        return values;
    }

    /** Of a life that is not its slot's first: where it read each own property before writing it, or else null. */
    public Map<String, @Nullable Call> firstUses(WatchedLife life) {
        return histories.getOrDefault(life, new History()).firstUses;
    }

    /** Call it when a life has its objects, before its hooks. */
    public void begin(WatchedLife life) {
        touch(life).atStart = snapshot(life);
    }

    public void end(WatchedLife life) {
        touch(life).atEnd = snapshot(life);
    }

    /** A script reads a property at that site, or writes it if the site is null. */
    public void use(WatchedLife life, String prefix, Object key, @Nullable Call site) {
        if (life.end() != null) {
            return;
        }
        History history = touch(life);
        String property = prefix.isEmpty() ? key.toString() : prefix + key;
        if (!life.isFirst() && history.atStart.containsKey(property) && !history.firstUses.containsKey(property)) {
            history.firstUses.put(property, site);
        }
    }

    public void endTick() {
        touched.values().stream().filter(life -> life.end() != null).forEach(histories::remove);
        touched.clear();
    }

    private History touch(WatchedLife life) {
        History history = histories.computeIfAbsent(life, _ -> new History());
        if (history.touchedIn != lives.tick()) {
            history.touchedIn = lives.tick();
            touched.put(life.id(), life);
        }
        return history;
    }

    private Map<String, Object> snapshot(WatchedLife life) {
        return FieldSnapshot.of(life, lives, world.limits().outputValues());
    }
}
