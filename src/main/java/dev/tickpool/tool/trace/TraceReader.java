package dev.tickpool.tool.trace;

import dev.tickpool.text.Decimals;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Numbers;
import dev.tickpool.text.Place;
import dev.tickpool.text.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a trace's events in order, and names the file and line of any row that is no event. */
public final class TraceReader {
    /** Room for a clock that counts from 1970, but not for one that would overflow a tick. */
    private static final double LATEST = 1e12;

    private static final int LONGEST_CELL = 1000;
    private static final int LONGEST_SHOWN = 40;
    private static final int LOOK_AHEAD = 4096;
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final char UNDECODED = 0xFFFD;

    /**
     * A spawn or a return.
     *
     * @param owner empty unless the pool is an owner's
     * @param poolEnd when the play ended for this pool, if the row says so
     * @param loose the cell that a crash may have cut short without spoiling the row, if there is one
     */
    public record Event(
            long line,
            double time,
            boolean spawn,
            String pool,
            String owner,
            String id,
            @Nullable String where,
            @Nullable Double poolEnd,
            @Nullable TraceColumn loose) {}

    private final String file;
    private final TraceText feed;
    private final TraceRows rows;
    private final Decimals decimals;
    /** The cell that an error is about, if it is about one. */
    private @Nullable TraceColumn inHand;

    private double now = Double.NEGATIVE_INFINITY;
    private double end = Double.NEGATIVE_INFINITY;
    private OptionalLong cutLine = OptionalLong.empty();

    public TraceReader(InputStream bytes, String file) throws IOException {
        this.file = file;
        feed = new TraceText(bytes);
        var text = new BufferedReader(feed);
        rows = opensWithABrace(text) ? new JsonRows(text) : new CsvRows(text, file);
        decimals = rows.decimals();
    }

    private static boolean opensWithABrace(BufferedReader text) throws IOException {
        text.mark(LOOK_AHEAD);
        int first = ' ';
        for (int read = 0; read < LOOK_AHEAD && Character.isWhitespace(first); read++) {
            first = text.read();
        }
        text.reset();
        return first == '{';
    }

    /** Null at the end, which a last line that was cut short is too. */
    public @Nullable Event next() {
        try {
            feed.rowRead();
            inHand = null;
            return rows.next() ? event() : null;
        } catch (InputError fault) {
            long line = fault.line() > 0 ? fault.line() : rows.line();
            if (feed.breaksOffIn(line) && (inHand == null ? fault.line() > 0 : rows.endsBy(inHand))) {
                passOver(line);
                return null;
            }
            throw error(fault.reason(), line);
        }
    }

    /** For a last line that was cut short. */
    public void passOver(long line) {
        cutLine = OptionalLong.of(line);
    }

    public OptionalLong cutLine() {
        return cutLine;
    }

    /** When the play ended, as far as has been read. */
    public double end() {
        return Math.max(now, end);
    }

    public InputError error(String reason, long line) {
        return new InputError(reason, "", new Place(file, (int) Math.min(line, Integer.MAX_VALUE), 0));
    }

    private Event event() {
        double time = seconds(TraceColumn.TIME);
        String kind = required(TraceColumn.EVENT);
        boolean spawn = kind.equalsIgnoreCase("spawn");
        if (!spawn && !kind.equalsIgnoreCase("return")) {
            throw new InputError("the event must be spawn or return, but is " + quoted(kind));
        }
        String where = text(TraceColumn.WHERE);
        var event = new Event(
                rows.line(),
                time,
                spawn,
                required(TraceColumn.POOL),
                text(TraceColumn.POOL_OWNER),
                id(),
                where.isEmpty() ? null : where,
                rows.cell(TraceColumn.POOL_END).isEmpty() ? null : seconds(TraceColumn.POOL_END),
                loose());
        if (time < now) {
            inHand = TraceColumn.TIME;
            throw new InputError("the time goes back from " + Numbers.text(now) + " to " + Numbers.text(time)
                    + "; a trace is one play, with its rows in order of time");
        }
        if (!rows.cell(TraceColumn.PLAY_END).isEmpty()) {
            end = Math.max(end, seconds(TraceColumn.PLAY_END));
        }
        now = time;
        return event;
    }

    private @Nullable TraceColumn loose() {
        if (!feed.breaksOffIn(rows.line())) {
            return null;
        }
        return Stream.of(TraceColumn.POOL, TraceColumn.ID)
                .filter(rows::endsBy)
                .findAny()
                .orElse(null);
    }

    private double seconds(TraceColumn column) {
        String cell = required(column);
        Double seconds = decimals.read(cell);
        if (seconds == null || Math.abs(seconds) > LATEST) {
            throw new InputError("the " + column.word() + " must be a number of seconds, but is " + quoted(cell));
        }
        return seconds;
    }

    private String required(TraceColumn column) {
        String cell = text(column);
        if (cell.isEmpty()) {
            throw new InputError("this row has no " + column.word());
        }
        return cell;
    }

    private String text(TraceColumn column) {
        inHand = column;
        String cell = rows.cell(column);
        if (cell.length() > LONGEST_CELL) {
            throw new InputError("the " + column.word() + " has more than " + LONGEST_CELL + " characters");
        }
        if (cell.indexOf(UNDECODED) >= 0) {
            throw new InputError("the " + column.word() + " is not UTF-8 text; save the file as UTF-8");
        }
        return cell.indexOf(NO_BREAK_SPACE) < 0
                ? cell
                : cell.replace(NO_BREAK_SPACE, ' ').trim();
    }

    /** Tools that take a column for numbers write 7 as 7.0. */
    private String id() {
        String id = required(TraceColumn.ID);
        return id.endsWith(".0") && id.matches("-?[0-9]+\\.0") ? id.substring(0, id.length() - 2) : id;
    }

    public static String quoted(String cell) {
        return "'" + Words.cut(cell, LONGEST_SHOWN) + "'";
    }
}
