/**
 * Finding actors by kind and by place.
 *
 * <p>An answer depends only on positions as they are now and on ids. A grid makes it quicker, never different.
 *
 * <p>Each type's grid is built once a tick has asked enough to pay for it. It is patched as actors change, and kept
 * while they rest.
 */
@NullMarked
package dev.tickpool.engine.query;

import org.jspecify.annotations.NullMarked;
