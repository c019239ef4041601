package dev.tickpool.bench;

import dev.tickpool.store.Databases;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.function.BooleanSupplier;

/** The floor for a durable step: one row a commit, in a SQLite file with the service's settings and on its disk. */
final class BareCommits implements Contestant {
    private final PreparedStatement insert;

    BareCommits() {
        try {
            var connection = Databases.pool(Databases.inFolder(Service.DATA.resolve("bare")))
                    .getConnection();
            connection.createStatement().execute("create table entry (id integer primary key, command text)");
            insert = connection.prepareStatement("insert into entry (command) values ('one step of one tick')");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public long run(BooleanSupplier goOn) {
        return Contestant.repeat(goOn, this::commit);
    }

    private void commit() {
        try {
            insert.executeUpdate();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
