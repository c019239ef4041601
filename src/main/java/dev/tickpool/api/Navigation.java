package dev.tickpool.api;

import java.util.List;

/** A walk that {@link World#navigate} began. */
public interface Navigation extends Cancellable {
    /** Every status but the first is final. */
    enum Status {
        WALKING,
        ARRIVED,
        /** It is as near as it can get, or other actors have held it up for too long. */
        BLOCKED,
        /** The life that it was after has ended. */
        LOST,
        /** It was cancelled, another walk took its place, or the walker's life ended. */
        CANCELLED
    }

    Status status();

    /** The points that the walker has yet to pass. There are none until its first move, or once the walk is over. */
    List<Point> path();
}
