package dev.tickpool.api;

/** A timer or a listener that can be called off. */
@FunctionalInterface
public interface Cancellable {
    void cancel();
}
