package dev.tickpool.tool.audit.life;

/**
 * What one finding is about, and what the audit resets in an experiment.
 *
 * @param name the path of a value up to the first array, map or set, whose entries are not worth a finding each
 */
public record TypeField(String type, String name) {}
