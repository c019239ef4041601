package dev.tickpool.world.journal;

import org.jspecify.annotations.Nullable;

/** The server cannot do this now, through no fault of the request. Nothing that was acknowledged is lost. */
public sealed class Unavailable extends RuntimeException permits DatabaseTaken, FolderUnusable {
    private static final long serialVersionUID = 1L;

    public Unavailable(String message) {
        this(message, null);
    }

    public Unavailable(String message, @Nullable Throwable cause) {
        super(message, cause, false, false);
    }
}
