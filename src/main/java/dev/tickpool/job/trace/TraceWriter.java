package dev.tickpool.job.trace;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.pool.Pool;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.job.size.SpawnSites;
import dev.tickpool.job.sweep.Cells;
import dev.tickpool.text.Json;
import java.io.PrintWriter;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes a world's spawns and returns as a trace. Each row waits for the next, so that the last can tell the play's end. */
final class TraceWriter implements Observer {
    private final World world;
    private final SpawnSites sites;
    private final PrintWriter out;
    private final boolean json;
    private final Map<Pool, Long> ownerNumbers = new WeakHashMap<>();
    private final Map<Column, Object> row = new EnumMap<>(Column.class);
    private long owners;

    /** A PrintWriter keeps a failure to itself, where one that was thrown would reach the script that is spawning. */
    TraceWriter(SpawnSites sites, PrintWriter out, boolean json) {
        world = sites.world();
        this.sites = sites;
        this.out = out;
        this.json = json;
        if (!json) {
            writeCsv(Column.ALL.stream().map(Column::word).toList());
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

    void finish() {
        if (!row.isEmpty()) {
            row.put(Column.PLAY_END, world.clock().seconds());
            writeRow();
        }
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
        row.put(Column.TIME, world.clock().seconds());
        row.put(Column.EVENT, event);
        row.put(Column.POOL, name);
        row.put(Column.ID, actor.id());
        if (where != null) {
            row.put(Column.WHERE, where);
        }
        if (world.pools().find(name) != pool) {
            row.put(Column.POOL_OWNER, ownerNumbers.computeIfAbsent(pool, _ -> ++owners));
        }
    }

    private void writeRow() {
        if (json) {
            var object = new LinkedHashMap<String, Object>();
            row.forEach((column, value) -> object.put(column.word(), value));
            out.print(Json.text(object) + "\n");
        } else {
            writeCsv(Column.ALL.stream()
                    .map(column -> Cells.toCsv(row.get(column)))
                    .toList());
        }
        row.clear();
    }

    private void writeCsv(List<String> cells) {
        out.print(CSVFormat.RFC4180.format(cells.toArray()) + "\n");
    }
}
