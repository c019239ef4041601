package dev.tickpool.report;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of blocks, written from the top down. */
public final class Blocks {
    private final List<Block> all = new ArrayList<>();

    public List<Block> all() {
        return all;
    }

    /** Adds nothing for null. */
    public Blocks add(@Nullable Block block) {
        if (block != null) {
            all.add(block);
        }
        return this;
    }

    public Blocks gap() {
        return add(new Block.Gap());
    }

    public Blocks heading(String text) {
        return gap().add(new Block.Heading(text));
    }

    /** Starts a part that needs its heading only on a page, such as a table whose first column names it. */
    public Blocks section(String heading) {
        onPage().heading(heading);
        return gap();
    }

    public Blocks text(String text) {
        return text(text, Block.Tone.PLAIN);
    }

    public Blocks note(String text) {
        return text(text, Block.Tone.QUIET);
    }

    public Blocks text(String text, Block.Tone tone) {
        return add(new Block.Paragraph(text, tone));
    }

    public Blocks lines(List<String> lines) {
        return add(lines.isEmpty() ? null : new Block.Lines(lines));
    }

    public Blocks command(String label, String command) {
        return add(new Block.Command(label, command, null));
    }

    public Blocks plots(List<Plot> plots) {
        return add(new Block.Plots(plots));
    }

    /** Adds an entry, and gives the list of its details. */
    public Blocks entry(String title, Block.Tone tone) {
        var details = new Blocks();
        add(new Block.Entry(title, tone, details.all));
        return details;
    }

    /** Adds a part that a terminal leaves out, and gives its list. */
    public Blocks onPage() {
        return only(Block.Medium.PAGE);
    }

    public Blocks onTerminal() {
        return only(Block.Medium.TERMINAL);
    }

    private Blocks only(Block.Medium medium) {
        var part = new Blocks();
        add(new Block.Only(medium, part.all));
        return part;
    }
}
