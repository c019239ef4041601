/**
 * Uses of lives that have ended. As in AddressSanitizer, these are watched for in a world where an ended life's object
 * is never handed out again, so that each use of it shows.
 */
@NullMarked
package dev.tickpool.tool.audit.stale;

import org.jspecify.annotations.NullMarked;
