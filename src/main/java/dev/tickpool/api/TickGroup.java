package dev.tickpool.api;

/** The four moments of a tick at which tick functions run, in their order. */
public enum TickGroup {
    PRE_PHYSICS,
    DURING_PHYSICS,
    POST_PHYSICS,
    POST_UPDATE_WORK
}
