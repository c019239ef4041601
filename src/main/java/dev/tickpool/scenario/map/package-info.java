/**
 * Reads a Tiled map into walls and into the data of {@code world.map}. XML is first put into the form of Tiled's JSON, so
 * that one reader serves both. Places are Tiled's pixels, with y down, until a wall or an object's data is made of them.
 * What is drawn where follows Tiled's own renderer, and no image is ever read.
 */
@NullMarked
package dev.tickpool.scenario.map;

import org.jspecify.annotations.NullMarked;
