/**
 * Internal. The worlds that a server holds. Each takes its commands in order, and acknowledges one only when it is in
 * the journal. A simulation that may differ from its journal is dropped, and rebuilt by replay.
 */
@NullMarked
package dev.tickpool.world.live;

import org.jspecify.annotations.NullMarked;
