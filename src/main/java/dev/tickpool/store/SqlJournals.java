package dev.tickpool.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.Unavailable;
import java.io.IOException;
import java.sql.SQLException;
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
                put(sql, world, index, journal.entries().get(index));
            }
        });
    }

    @Override
    public CompletableFuture<Void> put(String world, int index, Entry entry, String summary) {
        return committer.commit(sql -> {
            put(sql, world, index, entry);
            sql.run("UPDATE tickpool_world SET summary = ? WHERE id = ?", summary, world);
        });
    }

    private static void put(Statements sql, String world, int index, Entry entry) throws SQLException {
        sql.run("""
                        INSERT INTO tickpool_entry (world, seq, command, tick, hash) VALUES (?, ?, ?, ?, ?)
                        ON CONFLICT (world, seq) DO UPDATE SET tick = excluded.tick, hash = excluded.hash
                        """, world, index, entry.command(), entry.tick(), entry.hash());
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
        return reader.sql("SELECT command, tick, hash FROM tickpool_entry WHERE world = ? ORDER BY seq")
                .param(world)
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
