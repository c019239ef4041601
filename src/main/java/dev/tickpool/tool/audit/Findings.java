package dev.tickpool.tool.audit;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Findings and notes, each subject once. A finding takes the place of a note on the same field. */
final class Findings {
    private final Map<Finding.Subject, Finding> findings = new LinkedHashMap<>();
    private final Map<Finding.Subject, Finding> notes = new LinkedHashMap<>();

    void add(Finding finding) {
        findings.putIfAbsent(finding.subject(), finding);
    }

    void note(Finding note) {
        notes.putIfAbsent(note.subject(), note);
    }

    /** By seed, in the order that they were given, and then by tick. */
    List<Finding> findings() {
        return inOrder(List.copyOf(findings.values()));
    }

    List<Finding> notes() {
        return inOrder(notes.values().stream()
                .filter(note -> findings.values().stream().noneMatch(finding -> isOnTheSameField(note, finding)))
                .toList());
    }

    private static boolean isOnTheSameField(Finding a, Finding b) {
        return a.type().equals(b.type()) && Objects.equals(a.field(), b.field());
    }

    private static List<Finding> inOrder(List<Finding> all) {
        List<Long> seeds = all.stream().map(Finding::seed).distinct().toList();
        return all.stream()
                .sorted(Comparator.comparingInt((Finding each) -> seeds.indexOf(each.seed()))
                        .thenComparingLong(Finding::tick))
                .toList();
    }
}
