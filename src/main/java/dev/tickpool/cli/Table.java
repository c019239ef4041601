package dev.tickpool.cli;

import dev.tickpool.cli.page.Page;
import dev.tickpool.text.Numbers;
import java.io.PrintWriter;
import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Aligned columns of text. A column of numbers is set to the right. */
final class Table {
    private static final String GAP = "  ";

    /** A longer cell sticks out, so that it does not stretch every row. */
    private static final int WIDEST = 60;

    private final List<List<String>> rows = new ArrayList<>();
    private final boolean[] words;

    Table(String... headings) {
        this(List.of(headings));
    }

    Table(List<String> headings) {
        rows.add(headings.stream().map(Terminal::plain).toList());
        words = new boolean[headings.size()];
    }

    /** Takes a cell for each heading; null is an empty one. */
    Table row(@Nullable Object... cells) {
        return row(Arrays.asList(cells));
    }

    Table row(List<? extends @Nullable Object> cells) {
        var row = new ArrayList<String>();
        for (Object cell : cells) {
            words[row.size()] |= cell != null && !(cell instanceof Number);
            row.add(
                    cell instanceof Double number
                            ? Numbers.text(number)
                            : cell == null ? "" : Terminal.plain(cell.toString()));
        }
        rows.add(row);
        return this;
    }

    void print(PrintWriter out) {
        out.print(this);
        out.flush();
    }

    void addTo(Page page) {
        page.table(rows, column -> !words[column]);
    }

    @Override
    public String toString() {
        int[] widths = new int[words.length];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], Math.min(WIDEST, width(row.get(i))));
            }
        }
        var text = new StringBuilder();
        for (List<String> row : rows) {
            var line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                String padding = " ".repeat(Math.max(0, widths[i] - width(row.get(i))));
                line.append(words[i] ? row.get(i) : padding)
                        .append(words[i] ? padding : row.get(i))
                        .append(GAP);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** In a terminal's cells. */
    static int width(String text) {
        if (text.chars().allMatch(c -> c < 0x80)) {
            return text.length();
        }
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .map(Table::width)
                .sum();
    }

    private static int width(int c) {
        if (Character.getType(c) == Character.NON_SPACING_MARK || Character.getType(c) == Character.FORMAT) {
            return 0;
        }
        UnicodeScript script = UnicodeScript.of(c);
        boolean kanaOrItsPunctuation = c >= 0x3000 && c <= 0x30FF;
        boolean fullWidthForm = c >= 0xFF01 && c <= 0xFF60;
        boolean wide =
                script == UnicodeScript.HAN || script == UnicodeScript.HANGUL || Character.isEmojiPresentation(c);
        return wide || kanaOrItsPunctuation || fullWidthForm ? 2 : 1;
    }
}
