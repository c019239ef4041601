package dev.tickpool.tool.size.trace;

import static dev.tickpool.tool.trace.TraceReader.quoted;

import dev.tickpool.text.InputError;
import dev.tickpool.tool.size.PoolTally;
import dev.tickpool.tool.size.SizeFinding;
import dev.tickpool.tool.size.SizeFinding.Kind;
import dev.tickpool.tool.size.SizeOptions;
import dev.tickpool.tool.size.SizeReport;
import dev.tickpool.tool.size.demand.DemandMeter;
import dev.tickpool.tool.trace.TraceColumn;
import dev.tickpool.tool.trace.TraceReader;
import dev.tickpool.tool.trace.TraceReader.Event;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** Sizes pools from traces, each of which counts as a seed does. */
public final class TraceSizing {
    /** A trace has no ticks, so the report counts them as a scenario does by default. */
    private static final int TICK_RATE = 60;

    /** These fit a heap of 256 MB. */
    private static final int MOST_ACTIVE = 1_000_000;

    private static final int MOST_POOLS = 10_000;
    private static final String NO_REACTION = "A trace cannot show how the game would react to a smaller pool, nor what"
            + " its pools refused while it was recorded.";

    private final List<String> files = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Map<String, PoolTally> tallies = new HashMap<>();
    private final Map<String, List<SizeFinding>> faults = new HashMap<>();

    /** Whether this starts as a trace does. */
    public static boolean recognises(InputStream bytes) throws IOException {
        try {
            return new TraceReader(bytes, "").next() != null;
        } catch (InputError somethingElse) {
            return false;
        }
    }

    /** Reads one play. */
    public void add(InputStream bytes, String file) throws IOException {
        var reader = new TraceReader(bytes, file);
        Map<String, TracedPool> pools = read(reader);
        int place = files.size();
        files.add(file);
        pools.forEach((name, pool) -> {
            tallies.computeIfAbsent(name, PoolTally::new)
                    .add(place, place + 1L, pool.close(reader.end()), pool.hasOwners());
            var known = faults.computeIfAbsent(name, _ -> new ArrayList<>());
            pool.faults().forEach((kind, fault) -> known.add(finding(kind, fault, place + 1L, file)));
        });
        reader.cutLine()
                .ifPresent(line -> notes.add(file + ":" + line + ": the last line is cut short, and was passed over."));
        if (pools.isEmpty()) {
            notes.add(file + " has no events.");
        }
    }

    public SizeReport report(SizeOptions options) {
        int plays = files.size();
        var pools = new TreeMap<String, SizeReport.Pool>();
        tallies.forEach((name, tally) -> {
            var findings = new ArrayList<>(tally.leaks().findings(seed -> files.get((int) seed - 1), plays, "traces"));
            findings.addAll(faults.getOrDefault(name, List.of()));
            pools.put(name, tally.report(plays, findings, options));
        });
        var allNotes = new ArrayList<>(notes);
        allNotes.add(NO_REACTION);
        return new SizeReport(
                pools,
                LongStream.rangeClosed(1, plays).boxed().toList(),
                List.of(),
                List.of(),
                List.copyOf(files),
                allNotes);
    }

    private static Map<String, TracedPool> read(TraceReader reader) {
        var pools = new HashMap<String, TracedPool>();
        var recent = new RecentReturns();
        Event event = reader.next();
        double start = event == null ? 0 : event.time();
        for (int active = 0; event != null; event = reader.next()) {
            if (isCutShort(event, pools)) {
                reader.passOver(event.line());
                break;
            }
            active += pools.computeIfAbsent(
                            event.pool(), name -> new TracedPool(name, new DemandMeter(start, TICK_RATE), recent))
                    .take(event);
            if (active > MOST_ACTIVE) {
                throw reader.error(
                        "more than " + MOST_ACTIVE + " lives are active at once, which is the limit; does the"
                                + " trace have their returns, with the ids of their spawns?",
                        event.line());
            }
            if (pools.size() > MOST_POOLS) {
                throw reader.error("a trace may have at most " + MOST_POOLS + " pools", event.line());
            }
        }
        return pools;
    }

    /** A last line without a line break may be whole, so it is doubted only where it makes no sense as it is. */
    private static boolean isCutShort(Event event, Map<String, TracedPool> pools) {
        if (event.loose() == null) {
            return false;
        }
        TracedPool pool = pools.get(event.pool());
        return pool == null
                ? event.loose() == TraceColumn.POOL
                        && pools.keySet().stream().anyMatch(name -> name.startsWith(event.pool()))
                : event.loose() == TraceColumn.ID && pool.suggestsCutId(event);
    }

    private static SizeFinding finding(Kind kind, TracedPool.Fault fault, long seed, String file) {
        Event first = fault.first();
        String what = switch (kind) {
            case DOUBLE_RETURN -> "Double return: %s was returned again, which can hand one object out twice.";
            case DOUBLE_SPAWN -> "Double spawn: %s was spawned while it was active, so its return is missing.";
            default -> "Unknown return: %s was returned, but no spawn of it is known, so the demand may be higher.";
        };
        String message = what.formatted("the id " + quoted(first.id())) + " At " + file + ":" + first.line()
                + (first.where() == null ? "" : ", from " + first.where())
                + (fault.count() > 1 ? ", and " + (fault.count() - 1) + " more like it." : ".");
        return SizeFinding.of(kind, seed, fault.tick(), message, fault.count());
    }
}
