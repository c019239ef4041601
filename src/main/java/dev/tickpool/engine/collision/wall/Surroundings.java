package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.List;

/** Where a mover finds what may be in its way. */
interface Surroundings {
    /** The blockers that the hull may touch on a straight way, in no order. The list is good until the next call. */
    List<Blocker> along(Hull hull, Vector from, Vector to);
}
