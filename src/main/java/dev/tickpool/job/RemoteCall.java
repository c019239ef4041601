package dev.tickpool.job;

import dev.tickpool.play.WorldOpener;

/**
 * Work that opens worlds, and so is done in a runner. It and its result are plain data, and it may be done twice.
 *
 * @param <T> the result
 */
public interface RemoteCall<T> {
    T run(WorldOpener opener);
}
