/**
 * Runs JavaScript behaviours on GraalJS, and keeps them within their limits.
 *
 * <p>A process has one engine, so that worlds share compiled code, and each world has a context. A script reaches
 * nothing of the host but the calls in {@code host}, and no file but its world's own. The JavaScript side is in this
 * package's resources.
 *
 * <p>A scripted actor's position is an accessor over arrays that Java and JavaScript share. These things follow from
 * that:
 *
 * <ul>
 *   <li>Java crosses once for a run of one type's actors, with their handles in a shared array. The loop leaves a
 *       cursor there, which tells the engine who is running. Other hooks are one call each.
 *   <li>Each type has its own copy of {@code body.js} and {@code hooks.js}, so that each property access sees one shape
 *       of object. A benchmark with one type hides this cliff. Past the first hundred, types without a script share
 *       one.
 *   <li>Calls in both directions are plain function calls, not interop, which costs more than a small hook until it is
 *       compiled.
 *   <li>What need not run in JavaScript does not, since a short run is over before any of it is compiled. The host
 *       checks the arguments that are only passed on, and fires a volley of script-less bullets in one call. Plain
 *       objects, such as a spawn's options and {@code world.output}, are read in Java by their shape.
 *   <li>All this needs GraalJS's own classes, and so does reading an object without running its getters. {@code
 *       script/graal} is the one folder that uses them, and the first to check in an upgrade. Typed arrays over shared
 *       bytes are no substitute: on JDK 25 a loop over doubles kept in bytes is not vectorised.
 *   <li>Worlds share one GraalJS engine and its sources, so a second world starts on compiled code. The price is that
 *       nothing of a context is a constant to the compiler, so hot paths reach their data through {@code this} and not
 *       through a module's variables, and use no {@code #private} names or symbols, which differ in each context.
 * </ul>
 *
 * <p>The runtime is ordinary modules in {@code src/main/resources/dev/tickpool/script}, and {@code script/host} is all
 * that they can call. A new call is one entry in a {@code Calls} there. Each world checks at its start that its arrays
 * really are shared.
 *
 * <p>{@code audit} and {@code diff} run on a second engine, whose syntax trees are tapped to report each read and write
 * with its line. {@code test --coverage} runs on a third, which counts statements. Other runs never pay for either.
 */
@NullMarked
package dev.tickpool.script;

import org.jspecify.annotations.NullMarked;
