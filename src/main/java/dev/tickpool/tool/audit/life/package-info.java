/** What the audit knows of each life in one world: which script objects are its own, and what they hold. */
@NullMarked
package dev.tickpool.tool.audit.life;

import org.jspecify.annotations.NullMarked;
