/**
 * The tools, each in a folder of its own. To add one, implement {@link dev.tickpool.tool.kit.Tool}, list it in {@link
 * dev.tickpool.tool.Tools}, and give it a row in {@code ToolsAgreeIT}. It is then a command and a job of the service.
 */
@NullMarked
package dev.tickpool.tool;

import org.jspecify.annotations.NullMarked;
