/**
 * What a project's own tests import: {@link dev.tickpool.test.TickpoolTest} starts the service, {@link
 * dev.tickpool.test.Scenario} loads a world for it, and {@link dev.tickpool.test.Tickpool} plays that world. This package
 * is public, and stays compatible from release to release.
 */
@NullMarked
package dev.tickpool.test;

import org.jspecify.annotations.NullMarked;
