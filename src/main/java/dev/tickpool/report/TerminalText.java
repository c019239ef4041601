package dev.tickpool.report;

import java.io.PrintWriter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Draws a document as lines of text. */
public final class TerminalText {
    /** A longer cell sticks out, so that it does not stretch every row. */
    private static final int WIDEST_CELL = 60;

    private final PrintWriter out;
    private boolean started;
    private boolean gapIsDue;

    private TerminalText(PrintWriter out) {
        this.out = out;
    }

    public static void print(Document document, PrintWriter out) {
        print(List.of(document.body(), new Blocks().gap(), document.conclusion()), out);
    }

    public static void print(Blocks blocks, PrintWriter out) {
        print(List.of(blocks), out);
    }

    private static void print(List<Blocks> parts, PrintWriter out) {
        var text = new TerminalText(out);
        parts.forEach(part -> text.draw(part.all(), ""));
        out.flush();
    }

    /** Users' text on one line, with control characters spelled out so that they cannot drive the terminal. */
    public static String plain(String text) {
        var plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n') {
                plain.append("\\n");
            } else if (c != '\t' && Character.isISOControl(c)) {
                plain.append("\\x%02x".formatted((int) c));
            } else {
                plain.append(c);
            }
        }
        return plain.toString();
    }

    /** An excerpt as a compiler shows one, on a page too. */
    static List<String> linesOf(Block.Excerpt excerpt) {
        var lines = new ArrayList<String>();
        if (excerpt.origin() != null) {
            lines.add("in the script that starts at " + excerpt.origin());
        }
        String text = excerpt.text().replace('\t', ' ');
        String number = Integer.toString(excerpt.number());
        lines.add(number + " | " + text);
        if (excerpt.column() > 0) {
            String before = text.substring(0, Math.min(excerpt.column() - 1, text.length()));
            lines.add(" ".repeat(number.length()) + " | " + " ".repeat(width(plain(before))) + "^");
        }
        return lines;
    }

    private void draw(List<Block> blocks, String indent) {
        for (Block block : blocks) {
            switch (block) {
                case Block.Gap _ -> gapIsDue = started;
                case Block.Heading(String text) -> line(indent, text);
                case Block.Paragraph paragraph -> line(indent, paragraph.text());
                case Block.Entry entry -> {
                    line(indent, entry.title());
                    draw(entry.details(), indent + "  ");
                }
                case Block.Lines(List<String> lines) -> lines.forEach(text -> line(indent, text));
                case Block.Excerpt excerpt -> linesOf(excerpt).forEach(text -> line("  ", text));
                case Block.Command command ->
                    line(indent, (command.label().isEmpty() ? "" : command.label() + ": ") + command.command());
                case Table table -> table(table, indent);
                case Block.Only only ->
                    draw(only.medium() == Block.Medium.TERMINAL ? only.blocks() : List.of(), indent);
                case Block.Plots _, Block.HeatMap _ -> {}
            }
        }
    }

    private void line(String indent, String text) {
        out.append(gapIsDue ? "\n" : "").append(indent).append(plain(text)).append('\n');
        started = true;
        gapIsDue = false;
    }

    private void table(Table table, String indent) {
        int[] widths = new int[table.rows().getFirst().size()];
        for (List<String> row : table.rows()) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], Math.min(WIDEST_CELL, width(plain(row.get(i)))));
            }
        }
        for (List<String> row : table.rows()) {
            var text = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                String padding = " ".repeat(Math.max(0, widths[i] - width(plain(row.get(i)))));
                text.append(table.holdsNumbers(i) ? padding + row.get(i) : row.get(i) + padding)
                        .append("  ");
            }
            line(indent, text.toString().stripTrailing());
        }
    }

    /** In a terminal's cells. */
    private static int width(String text) {
        if (text.chars().allMatch(c -> c < 0x80)) {
            return text.length();
        }
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .map(TerminalText::width)
                .sum();
    }

    private static int width(int c) {
        if (Character.getType(c) == Character.NON_SPACING_MARK || Character.getType(c) == Character.FORMAT) {
            return 0;
        }
        Character.UnicodeScript script = Character.UnicodeScript.of(c);
        boolean kanaOrItsPunctuation = c >= 0x3000 && c <= 0x30FF;
        boolean fullWidthForm = c >= 0xFF01 && c <= 0xFF60;
        boolean wide = script == Character.UnicodeScript.HAN
                || script == Character.UnicodeScript.HANGUL
                || Character.isEmojiPresentation(c);
        return wide || kanaOrItsPunctuation || fullWidthForm ? 2 : 1;
    }
}
