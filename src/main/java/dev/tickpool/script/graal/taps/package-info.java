/** Rewrites scripts' syntax trees so that they report each read, write and call. Only the audit and diff pay for it. */
@NullMarked
package dev.tickpool.script.graal.taps;

import org.jspecify.annotations.NullMarked;
