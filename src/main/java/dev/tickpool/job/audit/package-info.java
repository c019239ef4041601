/**
 * Internal. What outlasts a life by mistake, found by running reused script objects beside fresh ones.
 */
@NullMarked
package dev.tickpool.job.audit;

import org.jspecify.annotations.NullMarked;
