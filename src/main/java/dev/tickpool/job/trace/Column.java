package dev.tickpool.job.trace;

import dev.tickpool.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of a trace that mean something. */
enum Column {
    TIME,
    EVENT,
    POOL,
    ID,
    WHERE,
    /** Tells apart the owners that each have a pool of that name. */
    POOL_OWNER,
    /** When the play ended, which may be long after its last event. */
    PLAY_END;

    static final List<Column> ALL = List.of(values());
    static final List<Column> REQUIRED = List.of(TIME, EVENT, POOL, ID);

    private static final Map<String, Column> BY_WORD = Stream.of(values())
            .collect(Collectors.toMap(column -> column.word().toLowerCase(Locale.ROOT), column -> column));
    private static final List<String> TIME_WITH_UNIT = List.of("time (s)", "time (seconds)", "time [s]");

    String word() {
        return Words.of(this);
    }

    /** In any letter case; null for one that is passed over. */
    static @Nullable Column named(String heading) {
        String word = heading.strip().toLowerCase(Locale.ROOT);
        Column column = BY_WORD.get(word);
        return column == null && TIME_WITH_UNIT.contains(word) ? TIME : column;
    }
}
