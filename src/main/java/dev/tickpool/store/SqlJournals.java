package dev.tickpool.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.Unavailable;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The journals of durable worlds. The same statements serve SQLite and PostgreSQL. */
public final class SqlJournals implements Journals, AutoCloseable {
    private final Committer committer;
    private final JdbcClient reader;

    /** @throws Unavailable if another server owns the database */
    public SqlJournals(HikariDataSource pool) throws SQLException, IOException {
        committer = new Committer(pool);
        reader = JdbcClient.create(pool);
    }

    @Override
    public List<String> worlds() {
        return reader.sql("SELECT id FROM tickpool_world")
                .query((row, _) -> row.getString(1))
                .list();
    }

    @Override
    public void replace(String world, Journal journal) {
        committer.commit(sql -> {
            delete(sql, world);
            sql.update("INSERT INTO tickpool_world (id, summary) VALUES (?, ?)", world, journal.summary());
            insert(sql, world, 0, journal.entries());
        });
    }

    @Override
    public void append(String world, int index, Entry entry, String summary) {
        committer.commit(sql -> {
            sql.update("""
                    UPDATE tickpool_entry SET tick = last_tick, hash = last_hash FROM tickpool_world
                    WHERE world = ? AND seq = ? AND id = world AND last_tick IS NOT NULL
                    """, world, index - 1);
            insert(sql, world, index, List.of(entry));
            sql.update(
                    "UPDATE tickpool_world SET summary = ?, last_tick = NULL, last_hash = NULL WHERE id = ?",
                    summary,
                    world);
        });
    }

    @Override
    public void moveLast(String world, Entry entry, String summary) {
        committer.commit(sql -> sql.update(
                "UPDATE tickpool_world SET summary = ?, last_tick = ?, last_hash = ? WHERE id = ?",
                summary,
                entry.tick(),
                entry.hash(),
                world));
    }

    private static void insert(JdbcTemplate sql, String world, int firstIndex, List<Entry> entries) {
        var rows = new ArrayList<@Nullable Object[]>();
        for (Entry entry : entries) {
            rows.add(
                    new @Nullable Object[] {world, firstIndex + rows.size(), entry.command(), entry.tick(), entry.hash()
                    });
        }
        sql.batchUpdate("INSERT INTO tickpool_entry (world, seq, command, tick, hash) VALUES (?, ?, ?, ?, ?)", rows);
    }

    @Override
    public void delete(String world) {
        committer.commit(sql -> delete(sql, world));
    }

    private static void delete(JdbcTemplate sql, String world) {
        sql.update("DELETE FROM tickpool_entry WHERE world = ?", world);
        sql.update("DELETE FROM tickpool_world WHERE id = ?", world);
    }

    @Override
    public Optional<Journal> read(String world) {
        // The world can be deleted between the two queries.
        return summary(world)
                .map(summary -> new Journal(entries(world, 0, Long.MAX_VALUE), summary))
                .filter(journal -> !journal.entries().isEmpty());
    }

    @Override
    public Optional<String> firstCommand(String world) {
        return text("SELECT command FROM tickpool_entry WHERE world = ? AND seq = 0", world);
    }

    @Override
    public Optional<String> summary(String world) {
        return text("SELECT summary FROM tickpool_world WHERE id = ?", world);
    }

    @Override
    public List<Entry> entries(String world, int from, long tick) {
        // Only the last entry's own tick can be out of date, and the part ends there in any case.
        return reading(() -> reader.sql("""
                        SELECT command, COALESCE(last_tick, tick), CASE WHEN last_tick IS NULL THEN hash ELSE last_hash END
                        FROM tickpool_entry LEFT JOIN tickpool_world
                        ON id = world AND seq = (SELECT MAX(seq) FROM tickpool_entry WHERE world = :world)
                        WHERE world = :world AND seq BETWEEN :from AND COALESCE(
                            (SELECT seq FROM tickpool_entry WHERE world = :world AND seq >= :from AND tick > :tick
                             ORDER BY seq LIMIT 1),
                            (SELECT MAX(seq) FROM tickpool_entry WHERE world = :world))
                        ORDER BY seq
                        """)
                .param("world", world)
                .param("from", from)
                .param("tick", tick)
                .query((row, _) -> new Entry(row.getString(1), row.getLong(2), row.getString(3)))
                .list());
    }

    @Override
    public Optional<Long> lastTick(String world) {
        return reading(
                () -> reader.sql("""
                        SELECT COALESCE(last_tick, (SELECT tick FROM tickpool_entry WHERE world = :world ORDER BY seq DESC LIMIT 1))
                        FROM tickpool_world WHERE id = :world
                        """).param("world", world).query(Long.class).optional());
    }

    private Optional<String> text(String query, String world) {
        return reading(() -> reader.sql(query).param(world).query(String.class).optional());
    }

    private static <T> T reading(Supplier<T> query) {
        try {
            return query.get();
        } catch (DataAccessException e) {
            throw Committer.unavailable(e);
        }
    }

    @Override
    public boolean reachable() {
        return committer.reachable();
    }

    @Override
    public void close() throws IOException {
        committer.close();
    }
}
