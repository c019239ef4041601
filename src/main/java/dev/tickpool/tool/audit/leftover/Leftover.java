package dev.tickpool.tool.audit.leftover;

import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.tool.audit.life.FieldPath;
import dev.tickpool.tool.audit.life.TypeField;
import dev.tickpool.tool.audit.life.WatchedLife;
import org.jspecify.annotations.Nullable;

/** A value that a life began with and a fresh object would not have had, and where the life read it. */
public final class Leftover {
    /**
     * The last write to a cell.
     *
     * @param onReturn it was made between two lives, as by {@code onReturnToPool}
     * @param afterItsTick it was made in a later tick than the life ended in
     */
    public record Write(Call site, boolean onReturn, boolean afterItsTick) {}

    /** It is direct if the very value was read, and not only the object that holds it. */
    public record Read(Call site, long tick, boolean direct) {}

    /** What holds the value, which decides how it can be reset. */
    public enum Home {
        PROPERTY,
        COLLECTION,
        CLOSURE,
        /** A table outside the actor, under a key that comes from {@code poolIndex}. */
        SLOT_TABLE
    }

    /**
     * Where the value is, and what it is.
     *
     * @param reused with {@code fresh}, as {@link LifeIndex#describe} gives them
     * @param write null if no script's line is known to have written it
     */
    public record Value(
            FieldPath path,
            Home home,
            @Nullable Object reused,
            @Nullable Object fresh,
            @Nullable Write write) {}

    private final WatchedLife life;
    private final Value value;
    private final long spawnTick;
    private @Nullable Read read;

    Leftover(
            WatchedLife life,
            FieldPath path,
            Home home,
            @Nullable Object reused,
            @Nullable Object fresh,
            @Nullable Write write) {
        this.life = life;
        value = new Value(path, home, reused, fresh, write);
        spawnTick = life.slot().spawnTick();
    }

    public WatchedLife life() {
        return life;
    }

    public Value value() {
        return value;
    }

    /** Null if the life has not read it. */
    public @Nullable Read read() {
        return read;
    }

    /** That of the read, or else of the spawn. */
    public long tick() {
        return read == null ? spawnTick : read.tick();
    }

    public TypeField field() {
        return new TypeField(life.type(), value.path().field());
    }

    void readAt(Read where) {
        read = where;
    }
}
