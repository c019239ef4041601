package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import dev.tickpool.text.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scripts get no host classes, files, network or threads, and worlds share nothing. */
@WorldTest
class SandboxTest {
    @Test
    void noGlobalLeadsOutOfTheWorld() {
        var world = aWorld().directedBy("""
                        const host = "Java java javax Packages Polyglot Graal require quit exit arguments";
                        const outside = "load loadWithNewGlobal print printErr read readbuffer readline fetch WebAssembly";
                        const threads = "Worker SharedArrayBuffer";
                        const unrepeatable = "WeakRef FinalizationRegistry crypto";
                        const names = [host, outside, threads, unrepeatable].join(" ").split(" ");
                        note("found:", names.filter((name) => name in globalThis));""").start();

        assertThat(world.notes()).containsExactly("found: ");
    }

    @Test
    void nothingWithinAScriptsReachOffersJavasReflection() {
        var world =
                aWorld().type("Rock", "fields: { bag: [1] }").directedBy("""
                        const seen = new Set();
                        // The runtime's own Java objects refuse even to list their keys.
                        const keysOf = (value) => { try { return Reflect.ownKeys(value); } catch { return []; } };
                        const visit = (value) => {
                          if (Object(value) !== value || seen.has(value)) return;
                          seen.add(value);
                          if (value.getClass ?? value.class ?? value.wait) note("open");
                          for (const key of keysOf(value)) visit(Object.getOwnPropertyDescriptor(value, key).value);
                          visit(Object.getPrototypeOf(value));
                        };
                        [world, this, this.tick, world.spawn("Rock"), world.pool("Rock")].forEach(visit);
                        note(seen.has(Actor.prototype));""").start();

        assertThat(world.notes()).containsExactly("true");
    }

    @Test
    void aRefusedCallThrowsAnOrdinaryError() {
        var world = aWorld().directedBy("""
                        try {
                          this.tick.addPrerequisite(this);
                        } catch (error) {
                          note(error instanceof Error, `${error.message}`.includes("cycle"), error.getClass);
                        }""").start();

        assertThat(world.notes()).containsExactly("true true undefined");
    }

    @Test
    void aScriptCannotImportAFileFromTheDisk(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("secret.js"), "console.log('read');");

        for (String address : List.of(file.toString(), file.toUri().toString(), "../../../../.." + file)) {
            var importer =
                    aWorld().importing("import " + Json.text(address) + ";").directedBy("");
            assertThat(importer.failure().place().script()).isEqualTo("Director.js");
        }
    }

    @Test
    void aScriptCannotImportFromTheNetwork() throws IOException {
        try (var server = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            server.configureBlocking(false);
            String address = "http://localhost:" + server.socket().getLocalPort() + "/remote.js";
            var importer = aWorld().importing("import '" + address + "';").directedBy("");

            assertThat(importer.failure().place().script()).isEqualTo("Director.js");
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    void worldsWithTheSameScriptsShareNoState() {
        var counting = aWorld().importing("let count = 0;").directedBy("""
                note(++count, globalThis.mark, [].mark, Actor.prototype.mark);
                globalThis.mark = Array.prototype.mark = Actor.prototype.mark = 1;""");
        counting.start();

        assertThat(counting.start().notes()).containsExactly("1 undefined undefined undefined");
    }

    @Test
    void worldsWithDifferentScriptsOfOneNameEachRunTheirOwn() {
        for (String word : List.of("one", "two")) {
            var world = aWorld().file("word.js", "export default '" + word + "';")
                    .importing("import word from './word.js';")
                    .directedBy("note(word);")
                    .start();

            assertThat(world.notes()).containsExactly(word);
        }
    }
}
