package dev.tickpool.world.journal;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import org.jspecify.annotations.Nullable;

/**
 * One line of a journal.
 *
 * @param command a {@link JournalCommand}, as JSON
 * @param tick the world's tick after it
 * @param hash the world's hash after it; null for what a failed step completed, until a replay gets there
 */
@JsonPropertyOrder({"tick", "hash", "command"})
public record Entry(
        @JsonSetter(nulls = Nulls.FAIL) String command,
        long tick,
        @Nullable String hash) {
    private static final long OVERHEAD = 64;

    /** About the bytes that it takes, for the limit on a journal's size. */
    public long size() {
        return command.length() + OVERHEAD;
    }
}
