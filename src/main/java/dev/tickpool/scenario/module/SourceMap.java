package dev.tickpool.scenario.module;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A source map of version 3: where each piece of a generated script was written. Lines and columns count from 1. */
public final class SourceMap {
    private static final Pattern COMMENT = Pattern.compile("(?m)^//[#@] sourceMappingURL=(.++)$");
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int DIGIT_BITS = 5;
    private static final int MORE_DIGITS = 1 << DIGIT_BITS;
    private static final Comparator<Piece> AS_GENERATED =
            Comparator.comparingInt(Piece::line).thenComparingInt(Piece::column);

    /** The generated code from this line and column on was written at {@code origin}. */
    public record Piece(int line, int column, Place origin) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final Map<String, @Nullable String> sources = new LinkedHashMap<>();

    /** {@code naming} turns an entry of the map's {@code sources} into the name that users know it by. */
    SourceMap(String json, UnaryOperator<String> naming) {
        Node map = Documents.json(json, null, DocumentLimits.DEFAULT);
        String root = map.get("sourceRoot").or("", Node::text);
        List<Node> contents = map.get("sourcesContent").items();
        var names = new ArrayList<String>();
        for (Node source : map.get("sources").items()) {
            String name = naming.apply((root.isEmpty() ? "" : root + "/") + source.text());
            sources.put(
                    name,
                    names.size() < contents.size() ? contents.get(names.size()).orNull(Node::text) : null);
            names.add(name);
        }
        decode(map.get("mappings").text(), names);
    }

    /** The map that a script's closing comment holds or names. Null if none can be read: the script runs without. */
    public static @Nullable SourceMap of(String script, String text, Function<String, @Nullable String> files) {
        String url = COMMENT.matcher(text)
                .results()
                .reduce((_, last) -> last)
                .map(found -> found.group(1).strip())
                .orElse("");
        try {
            if (url.startsWith("data:")) {
                byte[] json = Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1));
                return new SourceMap(new String(json, UTF_8), source -> nameOf(script, source));
            }
            String path = FilePaths.beside(script, URLDecoder.decode(url.replace("+", "%2B"), UTF_8));
            String json = path.endsWith(".map") ? files.apply(path) : null;
            return json == null ? null : new SourceMap(json, source -> nameOf(path, source));
        } catch (InputError | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return null;
        }
    }

    private static String nameOf(String map, String source) {
        return source.startsWith("/") || source.contains(":") ? source : FilePaths.beside(map, source);
    }

    /** Each source by its name, with its text if the map holds that. */
    public Map<String, @Nullable String> sources() {
        return Collections.unmodifiableMap(sources);
    }

    /** In the order of the generated code. */
    public List<Piece> pieces() {
        return Collections.unmodifiableList(pieces);
    }

    /** Null for a line that only the compiler wrote. */
    public @Nullable Place origin(int line, int column) {
        int found = Collections.binarySearch(pieces, new Piece(line, column, Place.UNKNOWN), AS_GENERATED);
        int before = found >= 0 ? found : -found - 2;
        for (int index = Math.max(0, before); index <= before + 1 && index < pieces.size(); index++) {
            if (pieces.get(index).line == line) {
                return pieces.get(index).origin;
            }
        }
        return null;
    }

    /** Each segment is a column, a source, and a line and a column in that, all as steps from the segment before. */
    private void decode(String mappings, List<String> names) {
        int[] sums = new int[5];
        int line = 0;
        for (String segments : mappings.split(";", -1)) {
            line++;
            sums[0] = 0;
            for (String segment : segments.split(",", -1)) {
                if (addSteps(segment, sums) >= 4) {
                    pieces.add(new Piece(line, sums[0] + 1, new Place(names.get(sums[1]), sums[2] + 1, sums[3] + 1)));
                }
            }
        }
        pieces.sort(AS_GENERATED);
    }

    /** Reads base-64 VLQs, whose lowest bit is the sign, and gives how many there were. */
    private static int addSteps(String segment, int[] sums) {
        int count = 0;
        int value = 0;
        int shift = 0;
        for (int at = 0; at < segment.length(); at++) {
            int digit = DIGITS.indexOf(segment.charAt(at));
            value |= (digit & (MORE_DIGITS - 1)) << shift;
            shift += DIGIT_BITS;
            if ((digit & MORE_DIGITS) == 0) {
                sums[count++] += (value & 1) == 0 ? value >>> 1 : -(value >>> 1);
                value = 0;
                shift = 0;
            }
        }
        return count;
    }
}
