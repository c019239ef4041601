package dev.tickpool.play.fight;

import dev.tickpool.engine.record.Digest;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.play.Play;
import dev.tickpool.world.Summary;
import java.util.HexFormat;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Sums a whole fight up in one word, so that a baseline sees any change to it.
 *
 * <p>A life may begin with values that it never wrote, and which depend on its pool's size. Where {@link
 * InheritedFields} suspects that, the fields are read from a second play with {@code lifo} pools, in which they cannot.
 */
public final class FightDigest {
    /** Starts each digest, and tells it from those that earlier releases computed in another way. */
    public static final String PREFIX = "v2-";

    private final Play play;
    private final FightHash hash = new FightHash();
    private final FightRecorder recorder;
    private final InheritedFields inherited;
    private @Nullable Reading reading;

    /** The hash of the fields, and the pools with which they were read. */
    private record Reading(long fields, UnaryOperator<PoolSpec> pools) {}

    private FightDigest(Play play) {
        this.play = play;
        recorder = FightRecorder.of(play, FightRecorder.Detail.EACH_SECOND, hash);
        inherited = play.watch(InheritedFields::new);
    }

    /** Takes a plain play that has not begun. Ask for the results once it is over, and before it is closed. */
    public static FightDigest of(Play play) {
        return new FightDigest(play);
    }

    /** The play's summary with its digest. It throws the play's failure, if there is one. */
    public Summary summary() {
        Summary summary = play.summary();
        long value = new Digest().add(hash.events()).add(reading().fields()).value();
        return summary.withDigest(PREFIX + HexFormat.of().toHexDigits(value));
    }

    /** How to change the run's pools so that a play of it has the very fields that the digest covers. */
    public UnaryOperator<PoolSpec> pools() {
        return reading().pools();
    }

    private Reading reading() {
        if (reading == null) {
            Reading lifo = inherited.dependOnReuse(recorder.typesReferredTo()) ? withLifoPools() : null;
            reading = lifo != null ? lifo : new Reading(hash.fields(), UnaryOperator.identity());
        }
        return reading;
    }

    /** Null if that is another fight. The scripts then act on what they inherit, so it is part of this one. */
    private @Nullable Reading withLifoPools() {
        UnaryOperator<PoolSpec> lifo = pool -> pool.reusing(PoolSpec.Reuse.LIFO);
        try (Play again = play.again(options -> options.resized(lifo))) {
            var other = new FightHash();
            FightRecorder.of(again, FightRecorder.Detail.EACH_SECOND, other);
            again.toEnd();
            return other.events() == hash.events() ? new Reading(other.fields(), lifo) : null;
        }
    }
}
