/** Counts the statements that scripts run. Only {@code test --coverage} pays for it. */
@NullMarked
package dev.tickpool.script.graal.coverage;

import org.jspecify.annotations.NullMarked;
