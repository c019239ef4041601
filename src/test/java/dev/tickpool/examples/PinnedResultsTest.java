package dev.tickpool.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Pins what users commit or parse: hashes, rows and JSON reports. Unlike other tests, this one expects Tickpool's own
 * earlier output, so it shows only that nothing has changed. Change a pin only with an upgrade step in CHANGELOG.md.
 */
class PinnedResultsTest {
    /** In JSON by its key, and in CSV as the cell after the hash. */
    private static final Pattern DIGEST = Pattern.compile("(\"digest\": \"|(?<=,[0-9a-f]{16}),)(v2-)?[0-9a-f]{16}");

    private static Workspace.Result run(String example, String command) {
        var words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.add(1, "scripts/" + example + "/scenario.yaml");
        return new Workspace(Path.of("")).tickpool(words.toArray(String[]::new));
    }

    @ParameterizedTest(name = "{0}: {3}")
    @CsvFileSource(resources = "/pinned/reports.txt", delimiter = '|')
    void everyCommandPrintsWhatItAlwaysHas(String example, int status, String sha256, String command) {
        var result = run(example, command);

        assertThat(result.status()).as(result.err()).isEqualTo(status);
        assertThat(DigestUtils.sha256Hex(DIGEST.matcher(result.out()).replaceAll("$1")))
                .as(result.out())
                .startsWith(sha256);
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/pinned/digests.txt", delimiter = '|')
    void aFightKeepsItsHashAndItsDigest(String example, String hash, String digest) {
        assertThat(run(example, "run --json").json().object())
                .containsEntry("hash", hash)
                .containsEntry("digest", digest);
    }
}
