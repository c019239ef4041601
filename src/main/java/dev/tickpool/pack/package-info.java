/**
 * Builds the download that brings its own Java. {@code mvn -Pruntime package} runs this code; the product never does.
 *
 * <p>{@link dev.tickpool.pack.Target} tells Maven what to fetch, and {@link dev.tickpool.pack.Packager} fills a folder
 * for the assembly plugin to pack. The folder differs from the plain archive in three ways:
 *
 * <ul>
 *   <li>{@code runtime/} is a Java that was linked without the JDK's empty module {@code jdk.graal.compiler}. The real
 *       one can then come from the plain module path. A stock JDK needs {@code --upgrade-module-path} for it, which
 *       turns the AOT cache off.
 *   <li>{@code runtime/cache/} has an AOT cache for each kind of process, with the classes that it loaded in a {@link
 *       dev.tickpool.pack.Training}. A cache serves only classes on a plain class path, so manifests name the
 *       libraries.
 *   <li>Native libraries are unpacked, since a container may have no folder that allows both writing and execution.
 * </ul>
 */
@NullMarked
package dev.tickpool.pack;

import org.jspecify.annotations.NullMarked;
