package dev.tickpool.report;

import dev.tickpool.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rows under headings. A column that holds only numbers is set to the right. */
public final class Table implements Block {
    private final List<List<String>> rows = new ArrayList<>();
    private final boolean[] hasWords;

    public Table(String... headings) {
        this(List.of(headings));
    }

    public Table(List<String> headings) {
        rows.add(List.copyOf(headings));
        hasWords = new boolean[headings.size()];
    }

    /** Takes a cell for each heading, or for the first few. Null is an empty one. */
    public Table row(@Nullable Object... cells) {
        return row(Arrays.asList(cells));
    }

    public Table row(List<? extends @Nullable Object> cells) {
        var row = new ArrayList<String>();
        for (Object cell : cells) {
            hasWords[row.size()] |= cell != null && !(cell instanceof Number);
            row.add(cell instanceof Double number ? Numbers.text(number) : Objects.toString(cell, ""));
        }
        rows.add(row);
        return this;
    }

    /** The first has the headings. */
    List<List<String>> rows() {
        return rows;
    }

    boolean holdsNumbers(int column) {
        return !hasWords[column];
    }
}
