/**
 * What a project's own tests import: {@link dev.tickpool.test.TickpoolTest} starts the service, and {@link
 * dev.tickpool.test.Scenario} loads a world for it. This package is public, and stays compatible from release to
 * release.
 */
@NullMarked
package dev.tickpool.test;

import org.jspecify.annotations.NullMarked;
