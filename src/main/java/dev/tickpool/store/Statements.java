package dev.tickpool.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One connection's statements, each prepared once, since SQLite takes longer to prepare a small one than to run it.
 * They are closed with the connection.
 */
final class Statements {
    /** Some writes that belong together. */
    @FunctionalInterface
    interface Batch {
        void run(Statements sql) throws SQLException;
    }

    /** A batch of one statement, which is a transaction by itself. */
    record Single(String statement, List<@Nullable Object> parameters) implements Batch {
        @Override
        public void run(Statements sql) throws SQLException {
            sql.run(statement, parameters.toArray());
        }
    }

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Statements(Connection connection) {
        this.connection = connection;
    }

    Connection connection() {
        return connection;
    }

    void run(String sql, @Nullable Object... parameters) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int index = 0; index < parameters.length; index++) {
            statement.setObject(index + 1, parameters[index]);
        }
        if (statement.execute()) {
            statement.getResultSet().close();
        }
    }
}
