package dev.tickpool.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs Jazzer in a JVM of its own, with a fixed seed, when {@code -Dfuzz.runs=N} is given. A target is a public class
 * with {@code public static void fuzzerTestOneInput(byte[])}, which lets only unexpected exceptions out.
 */
public final class Fuzzer {
    private Fuzzer() {}

    /** Starts from the samples, and fails with Jazzer's report. An input that crashed stays in {@code target/fuzz}. */
    public static void fuzz(Class<?> target, List<String> samples) throws IOException, InterruptedException {
        Integer runs = Integer.getInteger("fuzz.runs");
        assumeTrue(runs != null, "fuzzing needs -Dfuzz.runs=N");
        Path work = Files.createTempDirectory(Files.createDirectories(Path.of("target/fuzz")), target.getSimpleName());
        Path corpus = Files.createDirectory(work.resolve("corpus"));
        for (int i = 0; i < samples.size(); i++) {
            Files.writeString(corpus.resolve("sample-" + i), samples.get(i));
        }
        Path log = work.resolve("log.txt");
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+EnableDynamicAgentLoading",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + target.getName(),
                        "--instrumentation_includes=dev.tickpool.**",
                        "-seed=" + Integer.getInteger("fuzz.seed", 1),
                        "-runs=" + runs,
                        "-timeout=60",
                        "corpus")
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int status = jazzer.waitFor();
            String report = new String(Files.readAllBytes(log), UTF_8);
            assertThat(status)
                    .as(report.substring(Math.max(0, report.length() - 8000)))
                    .isZero();
            assertThat(report).contains("Done " + runs + " runs");
        } finally {
            jazzer.destroyForcibly();
        }
    }
}
