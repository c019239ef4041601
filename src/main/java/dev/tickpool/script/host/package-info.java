/**
 * Internal. The calls that the JavaScript runtime makes into the engine. The runtime has already checked the types of
 * their arguments. An actor crosses as its handle, and -1 is none.
 */
@NullMarked
package dev.tickpool.script.host;

import org.jspecify.annotations.NullMarked;
