/**
 * What GraalJS's public API cannot do, or only slowly. Only this package and those below it use GraalJS's own classes,
 * so check them when GraalJS is upgraded.
 */
@NullMarked
package dev.tickpool.script.graal;

import org.jspecify.annotations.NullMarked;
