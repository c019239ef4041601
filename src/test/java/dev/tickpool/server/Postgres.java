package dev.tickpool.server;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;

/**
 * A database of its own, on the server that {@code TICKPOOL_TEST_POSTGRES} names by a JDBC address such as
 * {@code jdbc:postgresql://127.0.0.1:5432/postgres?user=me}. Without that, the test is skipped.
 */
public final class Postgres implements AutoCloseable {
    private static final String SERVER = System.getenv("TICKPOOL_TEST_POSTGRES");

    private final String name = "tickpool_" + UUID.randomUUID().toString().replace("-", "");

    public Postgres() throws SQLException {
        assumeTrue(SERVER != null, "TICKPOOL_TEST_POSTGRES is not set");
        administer("CREATE DATABASE " + name);
    }

    public String url() {
        return SERVER.replaceFirst("/[^/?]*(?=\\?|$)", "/" + name);
    }

    /** For {@code serve} and {@code worker}. */
    public List<String> arguments() {
        return List.of("--spring.datasource.url=" + url());
    }

    public void cutOff() throws SQLException {
        administer("ALTER DATABASE " + name + " ALLOW_CONNECTIONS false");
        administer("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '" + name + "'");
    }

    public void restore() throws SQLException {
        administer("ALTER DATABASE " + name + " ALLOW_CONNECTIONS true");
    }

    @Override
    public void close() throws SQLException {
        administer("DROP DATABASE " + name + " WITH (FORCE)");
    }

    private static void administer(String sql) throws SQLException {
        try (var connection = DriverManager.getConnection(SERVER);
                var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
