package dev.tickpool.tool.trace;

import dev.tickpool.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of a trace that mean something. */
public enum TraceColumn {
    TIME,
    EVENT,
    POOL,
    ID,
    WHERE,
    /** Tells apart the owners that each have a pool of that name. */
    POOL_OWNER,
    /** When the play ended, which may be long after its last event. */
    PLAY_END,
    /** The same for the row's pool alone, whose clock stood still while others ran on. */
    POOL_END;

    static final List<TraceColumn> ALL = List.of(values());
    static final List<TraceColumn> REQUIRED = List.of(TIME, EVENT, POOL, ID);

    private static final Map<String, TraceColumn> BY_WORD = Stream.of(values())
            .collect(Collectors.toMap(column -> column.word().toLowerCase(Locale.ROOT), column -> column));
    private static final List<String> TIME_WITH_UNIT = List.of("time (s)", "time (seconds)", "time [s]");

    String word() {
        return Words.of(this);
    }

    /** In any letter case; null for one that is passed over. */
    static @Nullable TraceColumn named(String heading) {
        String word = heading.strip().toLowerCase(Locale.ROOT);
        TraceColumn column = BY_WORD.get(word);
        return column == null && TIME_WITH_UNIT.contains(word) ? TIME : column;
    }
}
