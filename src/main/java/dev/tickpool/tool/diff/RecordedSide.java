package dev.tickpool.tool.diff;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.report.Reference;
import dev.tickpool.play.Lockstep;
import dev.tickpool.play.Play;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.play.fight.ActorState;
import dev.tickpool.play.fight.LatestTick;
import dev.tickpool.play.fight.TickRecord;
import dev.tickpool.play.fight.WorldSnapshot;
import dev.tickpool.world.RunOptions;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One side in a lockstep, whose record leaves out the ignored types.
 *
 * <p>Their spawns shift the ids of all later lives, and scripts keep ids as plain numbers. To tell {@code this.targetId
 * = mob.id} from {@code this.lives = 4}, the side has a twin in which every id is higher by the same amount. A number
 * came from an id only if it is higher by just that amount in the twin.
 */
final class RecordedSide implements Observer {
    /** A multiple of every number up to 16, so that a script which goes by {@code id % 4} does the same in the twin. */
    private static final long ID_SHIFT = 720_720;

    private final List<String> ignoredTypes;
    private final Play play;
    private final LatestTick latest;
    private final @Nullable LatestTick twin;
    private final LongArrayList ignoredIds = new LongArrayList();

    RecordedSide(DiffRun side, List<String> ignoredTypes, Lockstep lockstep, WorldOpener opener) {
        this.ignoredTypes = ignoredTypes;
        UnaryOperator<RunOptions> options = plain -> plain.resized(side.pools());
        play = lockstep.add(opener.open(side.run(), options));
        latest = LatestTick.of(play, true);
        twin = ignoredTypes.isEmpty()
                ? null
                : LatestTick.of(
                        lockstep.add(opener.open(
                                side.run(), plain -> options.apply(plain).skippingIds(ID_SHIFT))),
                        true);
        play.watch((_, _) -> this);
    }

    @Override
    public void spawned(Actor actor) {
        if (ignoredTypes.contains(actor.type().name())) {
            ignoredIds.add(actor.id());
        }
    }

    boolean isOver() {
        return play.isOver();
    }

    /** It has loaded once already, so only a script can fail. */
    @Nullable
    ScriptError failure() {
        return (ScriptError) play.failure();
    }

    /** A life's place in the order of the spawns that are not ignored, from 1; 0 for an ignored one. */
    long rank(long id) {
        int found = LongArrays.binarySearch(ignoredIds.elements(), 0, ignoredIds.size(), id);
        return found >= 0 ? 0 : id + found + 1;
    }

    TickRecord latest() {
        TickRecord whole = latest.record();
        if (twin == null) {
            return whole;
        }
        // A twin that has failed has no record of this tick, and its numbers then count as plain ones.
        TickRecord shifted = twin.is(whole.tick()) ? twin.record() : whole;
        var twins = new HashMap<Long, ActorState>();
        shifted.lives().forEach(life -> twins.put(life.id() - ID_SHIFT, life));
        WorldSnapshot world = whole.world();
        var pools = play.pools().stream()
                .filter(pool -> !ignoredTypes.contains(pool.spec().type()))
                .toList();
        // An ignored type is meant to draw from a named stream, and those sort after the main one.
        var mainDraws = world.draws().headMap("random.");
        Object output = marked(world.output(), shifted.world().output());
        return new TickRecord(
                whole.tick(),
                whole.spawns().stream().filter(this::counts).toList(),
                whole.hits().stream()
                        .filter(hit -> counts(hit.low()) && counts(hit.high()))
                        .toList(),
                marked(whole.lives(), twins),
                new WorldSnapshot(
                        world.time(),
                        world.metrics(),
                        output,
                        world.stopped(),
                        WorldSnapshot.countersOf(pools),
                        mainDraws));
    }

    private boolean counts(ActorState life) {
        return !ignoredTypes.contains(life.type().name());
    }

    @SuppressWarnings("unchecked") // Marking keeps the shape of a list of maps, and no field's name is an id.
    private List<ActorState> marked(List<ActorState> lives, Map<Long, ActorState> twins) {
        return lives.stream()
                .filter(this::counts)
                .map(life -> life.withFields((List<Map<String, @Nullable Object>>) requireNonNull(marked(
                        life.fields(), twins.getOrDefault(life.id(), life).fields()))))
                .toList();
    }

    /** A copy of the value in which ids are {@link ValueComparison.LifeId}s, and ignored actors are gone. */
    private @Nullable Object marked(@Nullable Object value, @Nullable Object inTwin) {
        return switch (value) {
            case Reference actor -> rank(actor.id()) == 0 ? null : actor;
            case Number number
            when inTwin instanceof Number other
                    && other.doubleValue() - number.doubleValue() == ID_SHIFT
                    && number.doubleValue() == number.longValue() ->
                rank(number.longValue()) == 0 ? null : new ValueComparison.LifeId(number.longValue());
            case Map.Entry<?, ?> entry -> markedEntry(entry, inTwin instanceof Map.Entry<?, ?> other ? other : entry);
            case List<?> items ->
                markedItems(items, inTwin instanceof List<?> other && other.size() == items.size() ? other : items);
            case Map<?, ?> members -> markedMembers(members, inTwin instanceof Map<?, ?> other ? other : members);
            case null, default -> value;
        };
    }

    private @Nullable Object markedEntry(Map.Entry<?, ?> entry, Map.Entry<?, ?> inTwin) {
        Object key = marked(entry.getKey(), inTwin.getKey());
        Object value = marked(entry.getValue(), inTwin.getValue());
        boolean isIgnored = (key == null && entry.getKey() != null) || (value == null && entry.getValue() != null);
        return isIgnored ? null : new AbstractMap.SimpleImmutableEntry<@Nullable Object, @Nullable Object>(key, value);
    }

    private List<@Nullable Object> markedItems(List<?> items, List<?> inTwin) {
        var copy = new ArrayList<@Nullable Object>();
        for (int i = 0; i < items.size(); i++) {
            Object item = marked(items.get(i), inTwin.get(i));
            if (item != null || items.get(i) == null) {
                copy.add(item);
            }
        }
        return copy;
    }

    private Map<Object, @Nullable Object> markedMembers(Map<?, ?> members, Map<?, ?> inTwin) {
        var copy = new LinkedHashMap<Object, @Nullable Object>();
        members.forEach((key, member) -> {
            long id = inTwin.containsKey(key) || !key.toString().matches("[0-9]{1,15}")
                    ? 0
                    : Long.parseLong(key.toString());
            String twinKey = Long.toString(id + ID_SHIFT);
            if (id == 0 || !inTwin.containsKey(twinKey)) {
                copy.put(key, marked(member, inTwin.get(key)));
            } else if (rank(id) != 0) {
                copy.put(new ValueComparison.LifeId(id), marked(member, inTwin.get(twinKey)));
            }
        });
        return copy;
    }
}
