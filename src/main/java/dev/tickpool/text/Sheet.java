package dev.tickpool.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A CSV file as people save it, read a row at a time: with any usual separator, titles above the header, empty rows, and
 * spaces around cells.
 */
public final class Sheet {
    private static final String SEPARATORS = ",;\t|";
    /** The header is looked for within this many characters. */
    private static final int HEAD = 1 << 16;

    private static final CSVFormat EXACT = CSVFormat.RFC4180
            .builder()
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    private static final CSVFormat TRIMMED = EXACT.builder().setTrim(true).get();

    /**
     * A row that is not empty.
     *
     * @param line on which it ends, from 1
     */
    public record Row(long line, List<String> cells) {
        /** Empty where the row is too short to have it. */
        public String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    private final String file;
    private final char separator;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private Row header = new Row(0, List.of());

    private Sheet(Reader text, String file, char separator, CSVFormat format) throws IOException {
        this.file = file;
        this.separator = separator;
        parser = format.builder().setDelimiter(separator).get().parse(text);
        records = parser.iterator();
    }

    /**
     * Reads up to the header: the first row that passes the test, with whichever separator gives it the most cells.
     *
     * @return null if there is none
     */
    public static @Nullable Sheet open(Reader text, String file, Predicate<List<String>> isHeader) throws IOException {
        return open(text, file, isHeader, TRIMMED);
    }

    /** As {@link #open}, for a file that a program wrote, in which the spaces inside quotes are meant. */
    public static @Nullable Sheet openExact(Reader text, String file, Predicate<List<String>> isHeader)
            throws IOException {
        return open(text, file, isHeader, EXACT);
    }

    private static @Nullable Sheet open(Reader text, String file, Predicate<List<String>> isHeader, CSVFormat format)
            throws IOException {
        var buffered = new BufferedReader(text, HEAD);
        buffered.mark(HEAD + 1);
        char[] chars = new char[HEAD];
        String head = new String(chars, 0, IOUtils.read(buffered, chars));
        buffered.reset();
        // The head may end inside the quotes of a very long header.
        var ofHead = format.builder().setLenientEof(head.length() == HEAD).get();
        Sheet best = null;
        for (int each = 0; each < SEPARATORS.length(); each++) {
            var tried = new Sheet(new StringReader(head), file, SEPARATORS.charAt(each), ofHead);
            if (tried.findHeader(isHeader)
                    && (best == null
                            || tried.header.cells().size() > best.header.cells().size())) {
                best = tried;
            }
        }
        if (best == null) {
            return null;
        }
        var sheet = new Sheet(buffered, file, best.separator, format);
        return sheet.findHeader(isHeader) ? sheet : null;
    }

    /** A small file whose header is not known, with the separator that splits the most rows. */
    public static Sheet whole(String text, String file) {
        try {
            String head = text.substring(0, Math.min(text.length(), HEAD));
            char best = ',';
            long most = 0;
            // A comma may be a decimal one, so it loses a tie.
            for (char separator : new char[] {'\t', ';', ',', '|'}) {
                long split = new Sheet(new StringReader(head), file, separator, TRIMMED).rowsThatSplit();
                if (split > most) {
                    best = separator;
                    most = split;
                }
            }
            return new Sheet(new StringReader(text), file, best, TRIMMED);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private long rowsThatSplit() {
        long count = 0;
        try {
            for (Row row = next(); row != null; row = next()) {
                count += row.cells().size() > 1 ? 1 : 0;
            }
            return count;
        } catch (InputError unclosedQuote) {
            return count;
        }
    }

    /** With the empty ones, so this is the number that a spreadsheet shows beside the row that was read last. */
    public long rowsRead() {
        return parser.getRecordNumber();
    }

    public char separator() {
        return separator;
    }

    public Row header() {
        return header;
    }

    /** A new reader for this file's numbers. */
    public Decimals decimals() {
        return new Decimals(separator == ';');
    }

    /**
     * Null at the end.
     *
     * @throws InputError if a quote is never closed
     */
    public @Nullable Row next() {
        while (true) {
            long line = parser.getCurrentLineNumber() + 1;
            try {
                if (!records.hasNext()) {
                    return null;
                }
            } catch (UncheckedIOException e) {
                if (e.getCause() instanceof CSVException) {
                    throw new InputError("a quote opens here and is never closed", "", new Place(file, (int) line, 0));
                }
                throw e;
            }
            String[] cells = records.next().values();
            for (String cell : cells) {
                if (!cell.isEmpty()) {
                    return new Row(parser.getCurrentLineNumber(), List.of(cells));
                }
            }
        }
    }

    private boolean findHeader(Predicate<List<String>> isHeader) {
        try {
            for (Row row = next(); row != null; row = next()) {
                if (isHeader.test(row.cells())) {
                    header = row;
                    return true;
                }
            }
            return false;
        } catch (InputError unclosedQuote) {
            return false;
        }
    }
}
