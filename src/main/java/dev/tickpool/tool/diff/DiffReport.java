package dev.tickpool.tool.diff;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickpool.job.SeedError;
import dev.tickpool.play.SourceLine;
import dev.tickpool.play.fight.ActorState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How two scenarios differ.
 *
 * @param seeds how many were played
 * @param differences the first of each seed that has one
 * @param outcomes of the seeds that end differently
 * @param means the numbers whose mean differs, over the seeds that both sides finish; {@code met} is a share
 * @param errors seeds that could not be compared to their end
 */
public record DiffReport(
        int seeds, List<Difference> differences, List<Ending> outcomes, List<Change> means, List<SeedError> errors) {

    /**
     * What differs at the end of a tick.
     *
     * @param actor as the new side knows it, if it does; null for something of the whole world's, such as a metric
     * @param at the line that wrote the new value, if a script did; or else the line that wrote the old one
     * @param side "old" in that second case
     */
    public record Difference(
            long seed,
            long tick,
            @Nullable Who actor,
            String path,
            @Nullable Object old,
            @JsonProperty("new") @Nullable Object now,
            @Nullable SourceLine at,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String side) {}

    /** An actor. */
    public record Who(long id, String type, @Nullable String name) {
        static Who of(ActorState life) {
            return new Who(life.id(), life.type().name(), life.name());
        }
    }

    /** How one seed's two summaries differ. */
    public record Ending(long seed, List<Change> changes) {}

    /** One path of a summary. */
    public record Change(
            String path,
            @Nullable Object old,
            @JsonProperty("new") @Nullable Object now) {}
}
