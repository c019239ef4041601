package dev.tickpool.tool.sweep;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** The names of a row's columns, and their one order. */
final class Columns {
    static final String SEED = "seed";
    static final String VARY = "vary.";
    static final String HASH = "hash";
    static final String DIGEST = "digest";
    static final String TICK = "tick";
    static final String TIME = "time";
    static final String ACTIVE = "active";
    static final String STOPPED = "stopped";
    static final String MET = "met";
    static final String METRICS = "metrics.";
    static final String POOLS = "pools.";
    static final String UNMET = "unmet";
    static final String ERROR = "error";
    static final String REPRODUCE = "reproduce";
    static final String SHARD = "shard";

    /** Those that every row has, beside the varied keys. Rows of release 0.1 have no digest. */
    static final List<String> FIXED = List.of(SEED, HASH, TICK, TIME, ACTIVE, STOPPED, MET, UNMET, ERROR, REPRODUCE);

    private static final List<String> ORDER = List.of(
            SEED, VARY, HASH, DIGEST, TICK, TIME, ACTIVE, STOPPED, MET, METRICS, POOLS, UNMET, ERROR, REPRODUCE, SHARD);

    private Columns() {}

    /** Varied keys stay in the order given; metrics and counters go by name. */
    static List<String> sorted(Collection<String> columns) {
        return columns.stream()
                .sorted(Comparator.comparingInt(Columns::rank).thenComparing(name -> name.startsWith(VARY) ? "" : name))
                .toList();
    }

    private static int rank(String column) {
        int dot = column.indexOf('.');
        return ORDER.indexOf(dot < 0 ? column : column.substring(0, dot + 1));
    }

    static boolean isKnown(String column) {
        return rank(column) >= 0;
    }

    /** Whether it is a metric or a pool's counter, which only some runs may have. */
    static boolean isOptional(String column) {
        return column.startsWith(METRICS) || column.startsWith(POOLS);
    }

    static boolean isMeasure(String column) {
        return isOptional(column) || column.equals(TICK) || column.equals(TIME) || column.equals(ACTIVE);
    }

    /** Whether the fight decides it, rather than the command line, the expectations or how much room a pool has. */
    static boolean isResult(String column) {
        if (column.startsWith(POOLS)) {
            return !column.endsWith(".size") && !column.endsWith(".idle");
        }
        return isMeasure(column) || List.of(HASH, DIGEST, STOPPED, ERROR).contains(column);
    }
}
