package dev.tickpool.world.journal;

/** Another server owns the database's worlds. */
public final class DatabaseTaken extends Unavailable {
    private static final long serialVersionUID = 1L;

    public DatabaseTaken(String message) {
        super(message);
    }
}
