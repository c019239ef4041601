package dev.tickpool.tool.audit;

import dev.tickpool.job.SeedError;
import java.util.List;

/**
 * What an audit found, in one seed or in all of them.
 *
 * @param findings each fault once, from the first seed that shows it
 * @param notes what looks like a fault, but was never used
 * @param neverReused the scripted, pooled types that had no second life, and so were not put to the test
 * @param errors the seeds whose run failed; what was found up to then is still reported
 */
public record AuditReport(
        List<Finding> findings, List<Finding> notes, List<String> neverReused, List<SeedError> errors) {}
