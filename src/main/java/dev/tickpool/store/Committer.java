package dev.tickpool.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickpool.world.journal.Unavailable;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * The one thread and connection that write journals. All writes that are waiting share a commit, so many worlds pay for
 * one flush to disk between them.
 */
final class Committer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Committer.class);

    private record Write(Statements.Batch statements, CompletableFuture<Void> done) {}

    private final HikariDataSource pool;
    private final Ownership ownership = new Ownership();
    private final BlockingQueue<Write> waiting = new LinkedBlockingQueue<>();
    private final Thread thread;
    private @Nullable Statements session;
    private volatile boolean reachable = true;
    private volatile boolean closed;

    /** @throws Unavailable if another server owns the database */
    Committer(HikariDataSource pool) throws SQLException, IOException {
        this.pool = pool;
        try {
            session = connect();
        } catch (SQLException | RuntimeException e) {
            ownership.close();
            throw e;
        }
        thread = Thread.ofPlatform().name("tickpool-journal").daemon().start(this::run);
    }

    synchronized CompletableFuture<Void> commit(Statements.Batch statements) {
        if (closed) {
            return CompletableFuture.failedFuture(new Unavailable("the server is shutting down"));
        }
        var write = new Write(statements, new CompletableFuture<>());
        waiting.add(write);
        return write.done();
    }

    boolean reachable() {
        return reachable;
    }

    static Unavailable unavailable(Throwable failure) {
        if (failure instanceof Unavailable known) {
            return known;
        }
        String reason = NestedExceptionUtils.getMostSpecificCause(failure).getMessage();
        return new Unavailable("the database failed: " + reason, failure);
    }

    private void run() {
        try {
            while (!closed || !waiting.isEmpty()) {
                Write first = waiting.poll(1, TimeUnit.SECONDS);
                var batch = new ArrayList<Write>();
                if (first != null) {
                    batch.add(first);
                    waiting.drainTo(batch);
                }
                write(batch);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** An empty batch checks the connection, so that a lost lock is noticed and taken again without a request. */
    private void write(List<Write> batch) {
        try {
            if (session == null) {
                session = connect();
            }
            Statements sql = session;
            if (batch.isEmpty()) {
                sql.run("SELECT 1");
            } else {
                // Plain statements, since SQLite's driver would open the next transaction at once and keep others out.
                sql.run("BEGIN");
                for (Write write : batch) {
                    write.statements().run(sql);
                }
                sql.run("COMMIT");
            }
        } catch (SQLException | RuntimeException | OutOfMemoryError e) {
            fail(batch, unavailable(e));
            return;
        }
        reachable = true;
        batch.forEach(write -> write.done().complete(null));
    }

    private void fail(List<Write> batch, Unavailable failure) {
        if (reachable) {
            LOG.warn("Durable worlds cannot be changed, because {}", failure.getMessage());
        }
        reachable = false;
        disconnect();
        batch.forEach(write -> write.done().completeExceptionally(failure));
    }

    private Statements connect() throws SQLException {
        Connection connection = pool.getConnection();
        try {
            var sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            ownership.claim(connection, sql);
            return new Statements(connection);
        } catch (SQLException | RuntimeException e) {
            pool.evictConnection(connection);
            throw e;
        }
    }

    /** Really closes the connection, which rolls back what is open and frees the lock. */
    private void disconnect() {
        if (session != null) {
            pool.evictConnection(session.connection());
            session = null;
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (this) {
            waiting.add(new Write(_ -> {}, new CompletableFuture<>()));
            closed = true;
        }
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        disconnect();
        ownership.close();
    }
}
