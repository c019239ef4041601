/** What a tool is, and the parts that tools have in common. It knows none of them. */
@NullMarked
package dev.tickpool.tool.kit;

import org.jspecify.annotations.NullMarked;
