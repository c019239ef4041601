package dev.tickpool.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickpool.script.SimulationThreads;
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
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * The one connection that writes journals. A simulation thread with nothing else to do writes at once, which spares a step
 * the wait for another thread to wake. Other writes queue for the journal's own thread, and all that are waiting share a
 * commit, so many worlds pay for one flush to disk between them.
 */
final class Committer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Committer.class);

    private record Write(Statements.Batch statements, CompletableFuture<Void> done) {}

    private final HikariDataSource pool;
    private final Ownership ownership = new Ownership();
    private final BlockingQueue<Write> waiting = new LinkedBlockingQueue<>();
    private final Lock writing = new ReentrantLock();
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

    CompletableFuture<Void> commit(Statements.Batch statements) {
        var write = new Write(statements, new CompletableFuture<>());
        synchronized (this) {
            if (closed) {
                return CompletableFuture.failedFuture(new Unavailable("the server is shutting down"));
            }
            // Connecting again can take seconds, so that is left to the journal's thread.
            if (!(SimulationThreads.atLeisure() && reachable && waiting.isEmpty() && writing.tryLock())) {
                waiting.add(write);
                return write.done();
            }
        }
        writeAndUnlock(List.of(write));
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
                writing.lock();
                var batch = new ArrayList<Write>();
                if (first != null) {
                    batch.add(first);
                    waiting.drainTo(batch);
                }
                writeAndUnlock(batch);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The caller has locked {@link #writing}. That is unlocked before the writers hear, since they may write again. */
    private void writeAndUnlock(List<Write> batch) {
        Unavailable failure = null;
        try {
            send(batch);
            reachable = true;
        } catch (SQLException | RuntimeException | OutOfMemoryError e) {
            failure = unavailable(e);
            if (reachable) {
                LOG.warn("Durable worlds cannot be changed, because {}", failure.getMessage());
            }
            reachable = false;
            disconnect();
        } finally {
            writing.unlock();
        }
        for (Write write : batch) {
            if (failure == null) {
                write.done().complete(null);
            } else {
                write.done().completeExceptionally(failure);
            }
        }
    }

    /** An empty batch checks the connection, so that a lost lock is noticed and taken again without a request. */
    private void send(List<Write> batch) throws SQLException {
        if (session == null) {
            session = connect();
        }
        Statements sql = session;
        if (batch.isEmpty()) {
            sql.run("SELECT 1");
        } else if (batch.size() == 1 && batch.getFirst().statements() instanceof Statements.Single single) {
            single.run(sql);
        } else {
            // Plain statements, since SQLite's driver would open the next transaction at once and keep others out.
            sql.run("BEGIN");
            for (Write write : batch) {
                write.statements().run(sql);
            }
            sql.run("COMMIT");
        }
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
