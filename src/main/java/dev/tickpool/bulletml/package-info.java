/**
 * BulletML: a document is read into a tree of commands, which a {@code PatternPlayer} plays one frame at a time.
 *
 * <p>The player keeps to BulletML's own units (frames of 1/60 s, degrees clockwise from up, y downwards) and to what
 * libbulletml does, and knows no actors. A read pattern does not change, so worlds may share it.
 */
@NullMarked
package dev.tickpool.bulletml;

import org.jspecify.annotations.NullMarked;
