package dev.tickpool.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.tickpool.fixture.Callers;
import dev.tickpool.fixture.ManualPage;
import dev.tickpool.fixture.ManualPage.Block;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual true: its examples run, they print what it shows, and its links lead somewhere. */
class ManualTest extends InProject {
    private static final String LAUNCHER = "bin/tickpool";
    private static final Pattern FILE_NAME = Pattern.compile("(?://|#) (\\S+\\.\\w+)\n");

    static List<ManualPage> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
            var others = Stream.of("README.md", "CHANGELOG.md", "CONTRIBUTING.md", "examples/java/README.md");
            return Stream.concat(others.map(Path::of), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(ManualPage::read)
                    .toList();
        }
    }

    /** The tutorial needs a real shell, so {@code TutorialIT} follows that. */
    static Stream<ManualPage> pagesThatShowOutput() throws IOException {
        return pages().stream()
                .filter(page -> page.text().contains("```\n\n```text\n"))
                .filter(page -> !page.file().endsWith("tutorial.md"));
    }

    @ParameterizedTest
    @MethodSource("pagesThatShowOutput")
    void commandsPrintWhatThePageShows(ManualPage page) throws IOException {
        copyTheExamples();

        List<Block> blocks = page.blocks();
        for (int i = 1; i < blocks.size(); i++) {
            Block block = blocks.get(i - 1);
            Block next = blocks.get(i);
            writeIfItIsAFile(block);
            String between = page.text().substring(block.end(), next.start());
            if (block.language().equals("sh") && next.language().equals("text") && between.isBlank()) {
                String printed = block.text().lines().map(this::run).toList().getLast();

                assertThat(singleSpaced(printed))
                        .withFailMessage("%s shows%n%s%nbut it prints%n%s", page, next.text(), printed)
                        .matches(withGaps(next.text()));
            }
        }
    }

    @Test
    void theReadmesEnemyPassesItsTest() {
        run("bin/tickpool init my-game");
        ManualPage.read(Path.of("README.md")).blocks().forEach(this::writeIfItIsAFile);

        assertThat(run("bin/tickpool test my-game")).contains("ok    the turret fires 30 shots a second", "1 passed.");
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<ManualPage> pages = pages();
        assertSoftly(softly -> {
            for (ManualPage page : pages) {
                for (String link : page.localLinks()) {
                    String[] parts = link.split("#", -1);
                    Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
                    boolean leadsSomewhere = Files.exists(target)
                            && (parts.length == 1
                                    || ManualPage.read(target).anchors().contains(parts[1]));
                    softly.assertThat(leadsSomewhere).as("%s in %s", link, page).isTrue();
                }
            }
        });
    }

    /** Some commands write files, which must not land in the checkout. */
    private void copyTheExamples() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("scripts"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file));
            }
        }
    }

    /** A block is a file if its first line is a comment with the file's name. */
    private void writeIfItIsAFile(Block block) {
        var name = FILE_NAME.matcher(block.text());
        if (name.lookingAt()) {
            write(name.group(1), block.text());
        }
    }

    /** In this JVM, since a new one for each command would take minutes. Gives its standard output. */
    private String run(String command) {
        assertThat(command).startsWith(LAUNCHER + " ");
        var out = new StringWriter();
        var err = new StringWriter();
        var caller = new Caller(
                new PrintWriter(out),
                new PrintWriter(err),
                false,
                () -> false,
                folder,
                Map.of("TICKPOOL_LAUNCHER", LAUNCHER),
                new Caller.Interrupts());
        String[] words = command.substring(LAUNCHER.length()).strip().split(" +", -1);

        // Status 1 is a failed test or a finding, which pages show on purpose.
        assertThat(Commands.execute(caller, Callers.RUNNERS, words))
                .as("%s%n%s", command, err)
                .isIn(0, 1);
        return out.toString();
    }

    /** Each "…" stands for any text. */
    private static String withGaps(String shown) {
        return Stream.of(shown.split("…", -1))
                .map(part -> Pattern.quote(singleSpaced(part)))
                .collect(joining(".*"));
    }

    /** A page may wrap a long line. */
    private static String singleSpaced(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
