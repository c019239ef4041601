package dev.tickpool.engine.spec;

/** A part of an actor with its own code and tick function. */
public record ComponentSpec(String name, Code code, TickSpec tick) {}
