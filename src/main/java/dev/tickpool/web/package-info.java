/**
 * Internal. The REST routes, as thin adapters: a request becomes a checked command, and a failure becomes a problem
 * document. Nothing here blocks an event loop.
 */
@NullMarked
package dev.tickpool.web;

import org.jspecify.annotations.NullMarked;
