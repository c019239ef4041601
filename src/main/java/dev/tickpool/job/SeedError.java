package dev.tickpool.job;

/** Why the run with this seed did not finish. */
public record SeedError(long seed, String error) {}
