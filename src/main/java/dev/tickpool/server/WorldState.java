package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.runner.Runaway;

/** Where a live world stands. Only its own thread moves it on. */
sealed interface WorldState {
    /**
     * It is only a journal, and is replayed when a request needs more.
     *
     * @param checked this process has seen the journal replay to the stored summary
     */
    record Stored(boolean checked) implements WorldState {}

    /** Its runner is trying entries that will replace the journal if they work. */
    record Starting() implements WorldState {}

    /** Its runner has replayed the journal, and the writer adds to it. */
    record Running(JournalWriter writer) implements WorldState {}

    /** Its journal leads to another world than it once did. Only a reset ends this. */
    record ReadOnly(String reason) implements WorldState {}

    /** Even its replay brings down a runner, so that is not tried again. Only a reset ends this. */
    record AtFault(Runaway cause) implements WorldState {}

    /** The state once no runner holds the world. */
    default WorldState unloaded() {
        return this instanceof Running ? new Stored(true) : this;
    }

    default void checkReplayable() {
        switch (this) {
            case ReadOnly(String reason) ->
                throw Refusal.conflict("fork the world to go on; it is read-only, because " + reason);
            case AtFault(Runaway cause) -> throw cause;
            case Stored _, Starting _, Running _ -> {}
        }
    }
}
