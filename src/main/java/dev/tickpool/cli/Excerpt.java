package dev.tickpool.cli;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import java.io.PrintWriter;

/** Shows the line at which a script failed. */
final class Excerpt {
    /** A longer line is minified, and of no help. */
    private static final int LONGEST = 240;

    private Excerpt() {}

    static void print(PrintWriter err, ScriptError.Place place, Draft draft) {
        String script = place.script();
        if (script == null || place.line() == 0) {
            return;
        }
        try {
            String text = draft.check().world().files().get(script);
            if (text == null) {
                Node inline = KeyPath.parse(script).get(draft.document());
                text = inline.text();
                err.println("  in the script that starts at "
                        + Terminal.plain(inline.place().toString()));
            }
            text.lines().skip(place.line() - 1L).findFirst().ifPresent(line -> mark(err, line, place));
        } catch (InputError notTheUsers) {
            // The script is one of Tickpool's own modules, or one that only a varied key names.
        }
    }

    private static void mark(PrintWriter err, String line, ScriptError.Place place) {
        if (line.length() > LONGEST) {
            return;
        }
        String shown = line.replace('\t', ' ');
        String before = shown.substring(0, Math.clamp(place.column() - 1L, 0, shown.length()));
        String number = "  " + place.line();
        err.println(number + " | " + Terminal.plain(shown));
        if (place.column() > 0) {
            err.println(" ".repeat(number.length()) + " | " + " ".repeat(Table.width(Terminal.plain(before))) + "^");
        }
    }
}
