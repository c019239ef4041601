package dev.tickpool.tool.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.text.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds {@code expect} against Jest's own, which runs in Node. */
class MatchersTest extends InGame {
    @Test
    void theSameChecksHoldAsInJest() throws Exception {
        Path verdicts = Path.of("src/test/resources/matchers/verdicts.mjs");
        Process node = new ProcessBuilder(
                        "node",
                        "--input-type=module",
                        "-e",
                        "import { expect } from 'expect'; import { verdicts } from './" + verdicts + "';"
                                + " console.log([...verdicts(expect)].flat().join('\\n'));")
                .redirectErrorStream(true)
                .start();
        List<String> jests = node.inputReader().lines().toList();
        assertThat(jests).as("after npm ci").hasSizeGreaterThan(10_000);
        Files.copy(verdicts, folder.resolve("verdicts.mjs"));
        write("jest.json", Json.text(jests));

        var report = report("""
                import { verdicts } from "./verdicts.mjs";
                import jests from "./jest.json";
                test("it", function* () {
                  const [ours, theirs] = [new Set(), new Set(jests)];
                  for (const lines of verdicts(expect)) {
                    lines.forEach((line) => ours.add(line));
                    yield;
                  }
                  const lone = (one, other) => [...one].filter((line) => !other.has(line));
                  const [more, fewer] = [lone(ours, theirs), lone(theirs, ours)];
                  if (more.length + fewer.length > 0) throw new Error(`only ours: ${more}; only Jest's: ${fewer}`);
                });""", 0);

        assertThat(column(report, "status")).containsExactly("passed");
    }
}
