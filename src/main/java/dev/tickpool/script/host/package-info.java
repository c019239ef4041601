/**
 * Internal. The calls that the JavaScript runtime makes into the engine. A script's value that is only passed on is
 * checked here, which spares an interpreted call. An actor comes in as its handle, where -1 is none, and goes out as
 * its object.
 */
@NullMarked
package dev.tickpool.script.host;

import org.jspecify.annotations.NullMarked;
