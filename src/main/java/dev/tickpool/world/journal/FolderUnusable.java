package dev.tickpool.world.journal;

/** The embedded database's folder cannot be made. */
public final class FolderUnusable extends Unavailable {
    private static final long serialVersionUID = 1L;

    public FolderUnusable(String message) {
        super(message);
    }
}
