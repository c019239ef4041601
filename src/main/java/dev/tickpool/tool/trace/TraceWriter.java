package dev.tickpool.tool.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.pool.Pool;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.script.Scripts;
import dev.tickpool.text.Cells;
import dev.tickpool.text.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes a world's spawns and returns as a trace. Each row waits for the next, so that the last can tell the play's end. */
public final class TraceWriter implements Observer, AutoCloseable {
    /** Where the runner writes it, as an absolute path. A trace is too long to be sent back. */
    public record Target(String file, boolean json) {
        public TraceWriter open(World world, Scripts scripts) {
            try {
                return new TraceWriter(new SpawnSites(world, scripts), new PrintWriter(file, UTF_8), json);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    /** A world has one clock, so no pool has an end of its own. */
    private static final List<TraceColumn> COLUMNS = TraceColumn.ALL.stream()
            .filter(column -> column != TraceColumn.POOL_END)
            .toList();

    private final World world;
    private final SpawnSites sites;
    private final PrintWriter out;
    private final boolean json;
    private final Map<Pool, Long> ownerNumbers = new WeakHashMap<>();
    private final Map<TraceColumn, Object> row = new EnumMap<>(TraceColumn.class);
    private long owners;

    /** A PrintWriter keeps a failure to itself, where one that was thrown would reach the script that is spawning. */
    private TraceWriter(SpawnSites sites, PrintWriter out, boolean json) {
        world = sites.world();
        this.sites = sites;
        this.out = out;
        this.json = json;
        if (!json) {
            writeCsv(COLUMNS.stream().map(TraceColumn::word).toList());
        }
    }

    @Override
    public void spawned(Actor actor) {
        add("spawn", actor, sites.current());
    }

    /** Not at the return itself, since the slot counts as active until now. */
    @Override
    public void freed(Actor actor) {
        add("return", actor, null);
    }

    /** Call it after the last tick. It gives whether the whole trace was written. */
    public boolean finish() {
        if (!row.isEmpty()) {
            row.put(TraceColumn.PLAY_END, world.clock().seconds());
            writeRow();
        }
        return !out.checkError();
    }

    @Override
    public void close() {
        out.close();
    }

    private void add(String event, Actor actor, @Nullable String where) {
        Pool pool = world.pools().of(actor);
        String name = pool.name();
        if (name == null) {
            return;
        }
        if (!row.isEmpty()) {
            writeRow();
        }
        row.put(TraceColumn.TIME, world.clock().seconds());
        row.put(TraceColumn.EVENT, event);
        row.put(TraceColumn.POOL, name);
        row.put(TraceColumn.ID, actor.id());
        if (where != null) {
            row.put(TraceColumn.WHERE, where);
        }
        if (world.pools().find(name) != pool) {
            row.put(TraceColumn.POOL_OWNER, ownerNumbers.computeIfAbsent(pool, _ -> ++owners));
        }
    }

    private void writeRow() {
        if (json) {
            var object = new LinkedHashMap<String, Object>();
            row.forEach((column, value) -> object.put(column.word(), value));
            out.print(Json.text(object) + "\n");
        } else {
            writeCsv(
                    COLUMNS.stream().map(column -> Cells.toCsv(row.get(column))).toList());
        }
        row.clear();
    }

    private void writeCsv(List<String> cells) {
        out.print(CSVFormat.RFC4180.format(cells.toArray()) + "\n");
    }
}
