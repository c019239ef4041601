package dev.tickpool.job.queue;

/**
 * What clients may queue.
 *
 * @param jobs waiting or running at once
 * @param jobRuns in one job
 */
public record JobLimits(int jobs, int jobRuns) {}
