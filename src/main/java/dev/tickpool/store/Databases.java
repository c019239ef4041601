package dev.tickpool.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickpool.world.journal.FolderUnusable;
import dev.tickpool.world.journal.Unavailable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Sets up connection pools for the two databases. */
public final class Databases {
    private static final String SQLITE = "jdbc:sqlite:";
    private static final String POSTGRESQL = "jdbc:postgresql:";
    private static final int CONNECT_MILLIS = 3_000;

    private Databases() {}

    /** The address of the embedded database in a folder, which is created if need be. */
    public static String inFolder(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                // It often lies in a game's repository.
                Files.writeString(Files.createDirectories(folder).resolve(".gitignore"), "*\n");
            }
        } catch (IOException e) {
            throw new FolderUnusable("cannot use '" + folder
                    + "' as the data folder: it is a file, or not writable; choose another with --data");
        }
        // As a URI, so that a '?' or a non-ASCII letter in the path means itself.
        return SQLITE + folder.resolve("tickpool.db").toUri().toASCIIString();
    }

    /** The address of a new embedded database that lasts as long as its connections. */
    public static String inMemory() {
        return SQLITE + "file:/tickpool-" + UUID.randomUUID() + "?vfs=memdb";
    }

    public static HikariDataSource pool(String url) {
        var pool = new HikariDataSource();
        pool.setPoolName("tickpool");
        pool.setJdbcUrl(url);
        pool.setConnectionTimeout(CONNECT_MILLIS);
        pool.setValidationTimeout(CONNECT_MILLIS / 2);
        if (url.startsWith(SQLITE)) {
            pool.setMaximumPoolSize(6);
            pool.setMaxLifetime(0);
            pool.addDataSourceProperty("journal_mode", "WAL");
            pool.addDataSourceProperty("synchronous", "FULL");
            // On macOS a plain flush stops at the drive's cache. The driver's own property for this is misspelt.
            pool.setConnectionInitSql("PRAGMA fullfsync = ON");
            pool.addDataSourceProperty("busy_timeout", "15000");
            // A transaction that upgrades from reading to writing would fail at once, and not wait its turn.
            pool.addDataSourceProperty("transaction_mode", "IMMEDIATE");
            pool.addDataSourceProperty("jdbc.get_generated_keys", "false");
        } else if (url.startsWith(POSTGRESQL)) {
            pool.addDataSourceProperty("socketTimeout", "30");
            pool.addDataSourceProperty("tcpKeepAlive", "true");
            pool.addDataSourceProperty("ApplicationName", "tickpool");
        } else {
            throw new Unavailable("spring.datasource.url must start with " + POSTGRESQL + " or " + SQLITE);
        }
        return pool;
    }
}
