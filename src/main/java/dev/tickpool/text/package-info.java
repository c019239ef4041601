/**
 * Text as users write and read it: YAML, JSON and sheets, numbers, shell words, and errors that name their place.
 *
 * <p>It knows nothing of worlds or of what a key means, so every other package may use it.
 */
@NullMarked
package dev.tickpool.text;

import org.jspecify.annotations.NullMarked;
