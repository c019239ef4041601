package dev.tickpool.play.fight;

import static java.util.Objects.requireNonNull;

import dev.tickpool.play.Play;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the record of a play's latest tick, for a caller who steps it and compares it with another. */
public final class LatestTick implements FightRecord {
    private final List<ActorState> spawns = new ArrayList<>();
    private final List<TickRecord.Hit> hits = new ArrayList<>();
    private final List<ActorState> lives = new ArrayList<>();
    private @Nullable TickRecord record;

    private LatestTick() {}

    /** Takes a play that has not begun. */
    public static LatestTick of(Play play, boolean withFields) {
        var latest = new LatestTick();
        FightRecorder.of(
                play,
                withFields ? FightRecorder.Detail.EACH_TICK : FightRecorder.Detail.EACH_TICK_WITHOUT_FIELDS,
                latest);
        return latest;
    }

    public boolean is(long tick) {
        return record != null && record.tick() == tick;
    }

    /** Of the last tick that ended without a failure. */
    public TickRecord record() {
        return requireNonNull(record);
    }

    @Override
    public void spawned(long tick, ActorState life) {
        spawns.add(life);
    }

    @Override
    public void hit(long tick, ActorState low, ActorState high) {
        hits.add(new TickRecord.Hit(low, high));
    }

    @Override
    public void seen(long tick, ActorState life) {
        lives.add(life);
    }

    @Override
    public void snapshot(long tick, WorldSnapshot world) {
        lives.sort(Comparator.comparingLong(ActorState::id));
        record = new TickRecord(tick, List.copyOf(spawns), List.copyOf(hits), List.copyOf(lives), world);
        Stream.of(spawns, hits, lives).forEach(List::clear);
    }
}
