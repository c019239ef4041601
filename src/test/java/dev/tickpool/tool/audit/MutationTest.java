package dev.tickpool.tool.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.tool.audit.Mutants.Mutant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Audits the mutants of two small examples, or with {@code -Dmutants=all} those of every example. */
class MutationTest {
    private static final boolean ALL = "all".equals(System.getProperty("mutants"));

    static List<String> examples() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("scripts"))) {
            return folders.filter(folder -> Files.exists(folder.resolve("scenario.yaml")))
                    .map(folder -> folder.getFileName().toString())
                    .filter(name -> ALL || name.equals("leak") || name.equals("pickups"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyFaultThatStrikesIsFoundOnItsLineAndNothingElseIs(String name) {
        // The second wave of the towers' example comes late.
        Example example = Example.load(name, name.equals("tower-defence") ? 1200 : 360);
        List<Finding.Subject> known =
                example.findings().stream().map(Finding::subject).toList();
        List<Mutant> mutants = Mutants.of(example);
        var found = new ArrayList<String>();
        var missed = new ArrayList<String>();
        var misplaced = new ArrayList<String>();
        var wrong = new ArrayList<String>();

        for (Mutant mutant : mutants) {
            var findings = new ArrayList<>(mutant.example().findings());
            findings.removeIf(finding -> known.contains(finding.subject()));
            if (mutant.strikes()) {
                Finding hit = findings.stream()
                        .filter(each -> each.kind() == mutant.kind())
                        .findFirst()
                        .orElse(null);
                (hit == null ? missed : isOnItsLine(hit, mutant) ? found : misplaced).add(mutant.name());
                findings.remove(hit);
            }
            findings.forEach(finding -> wrong.add(mutant.name() + ": " + finding.message()));
        }

        System.out.printf(
                "%s: %d mutants, %d of them faulty: %d found, %d missed, %d misplaced, %d false%n",
                name,
                mutants.size(),
                mutants.stream().filter(Mutant::strikes).count(),
                found.size(),
                missed.size(),
                misplaced.size(),
                wrong.size());
        assertThat(missed).as("missed").isEmpty();
        assertThat(misplaced).as("misplaced").isEmpty();
        assertThat(wrong).as("false").isEmpty();
        assertThat(mutants)
                .filteredOn(mutant -> mutant.name().endsWith("done right"))
                .noneMatch(Mutant::strikes);
        assertThat(mutants.stream().filter(Mutant::strikes).map(Mutant::kind))
                .contains(Finding.Kind.LEAKED_FIELD, Finding.Kind.STALE_REFERENCE, Finding.Kind.DOUBLE_RETURN);
    }

    private static boolean isOnItsLine(Finding finding, Mutant mutant) {
        return finding.at() != null
                && mutant.example()
                        .line(finding.at().script(), finding.at().line())
                        .matches(mutant.use());
    }
}
