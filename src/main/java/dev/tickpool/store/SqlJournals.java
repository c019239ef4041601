package dev.tickpool.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.Unavailable;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The journals of durable worlds. The same statements serve SQLite and PostgreSQL. */
public final class SqlJournals implements Journals, AutoCloseable {
    private final Committer committer;
    private final JdbcClient reader;
    private final ExecutorService readers = Executors.newVirtualThreadPerTaskExecutor();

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
    public CompletableFuture<Void> replace(String world, Journal journal) {
        return committer.commit(sql -> {
            delete(sql, world);
            sql.run("INSERT INTO tickpool_world (id, summary) VALUES (?, ?)", world, journal.summary());
            for (int index = 0; index < journal.entries().size(); index++) {
                insert(sql, world, index, journal.entries().get(index));
            }
        });
    }

    @Override
    public CompletableFuture<Void> append(String world, int index, Entry entry, String summary) {
        return committer.commit(sql -> {
            sql.run("""
                    UPDATE tickpool_entry SET tick = last_tick, hash = last_hash FROM tickpool_world
                    WHERE world = ? AND seq = ? AND id = world AND last_tick IS NOT NULL
                    """, world, index - 1);
            insert(sql, world, index, entry);
            sql.run(
                    "UPDATE tickpool_world SET summary = ?, last_tick = NULL, last_hash = NULL WHERE id = ?",
                    summary,
                    world);
        });
    }

    @Override
    public CompletableFuture<Void> moveLast(String world, Entry entry, String summary) {
        return committer.commit(new Statements.Single(
                "UPDATE tickpool_world SET summary = ?, last_tick = ?, last_hash = ? WHERE id = ?",
                Arrays.asList(summary, entry.tick(), entry.hash(), world)));
    }

    private static void insert(Statements sql, String world, int index, Entry entry) throws SQLException {
        sql.run(
                "INSERT INTO tickpool_entry (world, seq, command, tick, hash) VALUES (?, ?, ?, ?, ?)",
                world,
                index,
                entry.command(),
                entry.tick(),
                entry.hash());
    }

    @Override
    public CompletableFuture<Void> delete(String world) {
        return committer.commit(sql -> delete(sql, world));
    }

    private static void delete(Statements sql, String world) throws SQLException {
        sql.run("DELETE FROM tickpool_entry WHERE world = ?", world);
        sql.run("DELETE FROM tickpool_world WHERE id = ?", world);
    }

    @Override
    public CompletableFuture<Optional<Journal>> read(String world) {
        return reading(() -> storedSummary(world).map(summary -> new Journal(entries(world), summary)));
    }

    @Override
    public CompletableFuture<Optional<String>> summary(String world) {
        return reading(() -> storedSummary(world));
    }

    private List<Entry> entries(String world) {
        return reader.sql("""
                        SELECT command, COALESCE(last_tick, tick), CASE WHEN last_tick IS NULL THEN hash ELSE last_hash END
                        FROM tickpool_entry LEFT JOIN tickpool_world
                        ON id = world AND seq = (SELECT MAX(seq) FROM tickpool_entry WHERE world = :world)
                        WHERE world = :world ORDER BY seq
                        """)
                .param("world", world)
                .query((row, _) -> new Entry(row.getString(1), row.getLong(2), row.getString(3)))
                .list();
    }

    private Optional<String> storedSummary(String world) {
        return reader.sql("SELECT summary FROM tickpool_world WHERE id = ?")
                .param(world)
                .query(String.class)
                .optional();
    }

    private <T> CompletableFuture<T> reading(Supplier<T> query) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return query.get();
                    } catch (DataAccessException e) {
                        throw Committer.unavailable(e);
                    }
                },
                readers);
    }

    @Override
    public boolean reachable() {
        return committer.reachable();
    }

    @Override
    public void close() throws IOException {
        readers.close();
        committer.close();
    }
}
