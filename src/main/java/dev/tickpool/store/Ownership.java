package dev.tickpool.store;

import dev.tickpool.world.journal.DatabaseTaken;
import dev.tickpool.world.journal.Unavailable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The one server's claim to a database's worlds. Both kinds of lock end with the process, however it dies. PostgreSQL's
 * belongs to the connection that writes the journals, so a server that has lost it cannot write.
 */
final class Ownership implements AutoCloseable {
    private static final String TAKEN = "another Tickpool server owns the worlds in this database; stop it, or give "
            + "this one its own --data folder or spring.datasource.url";

    private static final String LOCK_NOT_AVAILABLE = "55P03";

    private final String server = UUID.randomUUID().toString();
    private boolean claimed;
    private @Nullable FileChannel lockFile;

    /** Takes the lock for a new connection. */
    void claim(Connection connection, JdbcClient sql) throws SQLException {
        if (connection.getMetaData().getDatabaseProductName().equals("SQLite")) {
            lockFile(sql);
        } else {
            lockSession(sql);
        }
        if (!claimed) {
            sql.sql("UPDATE tickpool_owner SET server = ?").param(server).update();
            claimed = true;
        } else if (!server.equals(
                sql.sql("SELECT server FROM tickpool_owner").query(String.class).single())) {
            // The worlds in memory may be behind what that server wrote.
            throw new Unavailable("another Tickpool server used the database while this one was cut off; restart it");
        }
    }

    private void lockFile(JdbcClient sql) {
        String database = sql.sql("SELECT file FROM pragma_database_list WHERE name = 'main'")
                .query(String.class)
                .single();
        boolean onDisk =
                !sql.sql("PRAGMA journal_mode").query(String.class).single().equals("memory");
        if (lockFile != null || !onDisk) {
            return;
        }
        try {
            lockFile =
                    FileChannel.open(Path.of(database + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lockFile.tryLock() == null) {
                throw new DatabaseTaken(TAKEN);
            }
        } catch (OverlappingFileLockException e) {
            throw new DatabaseTaken(TAKEN);
        } catch (IOException e) {
            throw new Unavailable("cannot lock " + database + ".lock (" + e + ")");
        }
    }

    private static void lockSession(JdbcClient sql) {
        // Without these, the lock of a host that vanished would last for two hours.
        sql.sql("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3")
                .update();
        // The session of a server that was just killed takes a moment to end, so this waits a little.
        sql.sql("SET lock_timeout = '2s'").update();
        try {
            sql.sql("SELECT pg_advisory_lock(hashtext('tickpool'), hashtext(current_schema()))")
                    .query()
                    .listOfRows();
        } catch (DataAccessException e) {
            if (e.getCause() instanceof SQLException cause && LOCK_NOT_AVAILABLE.equals(cause.getSQLState())) {
                throw new DatabaseTaken(TAKEN);
            }
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        if (lockFile != null) {
            lockFile.close();
        }
    }
}
