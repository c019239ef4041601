package dev.tickpool.report;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One part of a {@link Document}. A terminal leaves out what it cannot draw. */
public sealed interface Block
        permits Table,
                Block.Gap,
                Block.Heading,
                Block.Paragraph,
                Block.Entry,
                Block.Lines,
                Block.Excerpt,
                Block.Command,
                Block.Plots,
                Block.HeatMap,
                Block.Only {
    /** How a page colours a text. */
    enum Tone {
        PLAIN,
        QUIET,
        GOOD,
        BAD
    }

    enum Medium {
        TERMINAL,
        PAGE
    }

    /** An empty line, if anything comes before and after it. */
    record Gap() implements Block {}

    record Heading(String text) implements Block {}

    record Paragraph(String text, Tone tone) implements Block {}

    /** A finding, a difference or the like, with its details under it. */
    record Entry(String title, Tone tone, List<Block> details) implements Block {}

    /** Text whose spaces and line breaks matter, such as a log. */
    record Lines(List<String> lines) implements Block {}

    /**
     * A line of a script.
     *
     * @param origin where the script starts in the scenario, if it is written there
     * @param column the one to mark, from 1; 0 for none
     */
    record Excerpt(@Nullable String origin, int number, String text, int column) implements Block {}

    /** One to paste into a shell. If it opens the viewer at a moment, the viewer shows a button in its place. */
    record Command(String label, String command, @Nullable Moment moment) implements Block {}

    /** A place in one of a job's runs. */
    record Moment(long seed, long tick, @Nullable Long actor, boolean unlimitedPools) {}

    /** Side by side, as far as the window allows. */
    record Plots(List<Plot> plots) implements Block {}

    /** Each row has a label for each of {@code keys}, and then a cell for each of {@code columns}. */
    record HeatMap(List<String> keys, List<String> columns, Map<List<String>, List<Heat>> rows) implements Block {}

    /**
     * A cell of a heat map.
     *
     * @param share from 0 to 1, which gives its colour
     * @param details are shown when it is pointed at
     */
    record Heat(double share, String text, String details) {}

    /** Blocks that the other medium leaves out. */
    record Only(Medium medium, List<Block> blocks) implements Block {}
}
