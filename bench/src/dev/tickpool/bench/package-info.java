/** Internal. The benchmark's contestants that run on a JVM. {@code bench/run} compiles them; the build does not. */
@NullMarked
package dev.tickpool.bench;

import org.jspecify.annotations.NullMarked;
