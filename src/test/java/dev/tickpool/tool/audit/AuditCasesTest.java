package dev.tickpool.tool.audit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.Resources;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.play.SourceLine;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The faults that an audit must name and the idioms that it must pass over, as cases.txt lists them. */
class AuditCasesTest {
    private static final String PRELUDE = """
            import { Actor, Component, world } from "tickpool"; import { aimed, spiral } from "tickpool/patterns"; \
            const fire = (options) => (world.tick % 10 === 1 ? world.spawn("Shot", options) : null);
            """;

    record Case(String name, List<String> expected, List<String> lines) {
        String keys(String label) {
            return lines.stream()
                    .filter(line -> line.startsWith(label))
                    .map(line -> line.substring(label.length()))
                    .collect(joining());
        }

        String module() {
            String text = lines.stream()
                    .filter(line -> !line.matches("(shot|pool):.*"))
                    .collect(joining("\n"));
            return (PRELUDE + text + (text.contains("class Gun") ? "" : "\nclass Gun { onTick() { fire(); } }"))
                    .replaceAll("class (Shot|Gun)", "export class $1 extends Actor")
                    .replace("class Aim", "export class Aim extends Component");
        }

        List<SourceLine> marked(String word) {
            List<String> text = module().lines().toList();
            return IntStream.range(0, text.size())
                    .filter(index -> text.get(index).matches(".*//.* " + word + "\\b.*"))
                    .mapToObj(index -> new SourceLine("m.js", index + 1))
                    .toList();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Case> cases() {
        return Stream.of(Resources.text(AuditCasesTest.class, "cases.txt").split("\n== "))
                .skip(1)
                .map(text -> {
                    List<String> lines = text.lines().toList();
                    String[] heading = lines.getFirst().split(" \\| ?", -1);
                    List<String> expected = heading[1].isEmpty() ? List.of() : List.of(heading[1].split(", "));
                    return new Case(heading[0], expected, lines.subList(1, lines.size()));
                });
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void isJudgedByWhatItsScriptsDo(Case example) {
        AuditReport report = Audits.of(world(example).spec(), 40);

        assertThat(report.errors()).isEmpty();
        assertThat(Stream.concat(
                        report.findings().stream()
                                .map(each -> each.kind().word() + " " + subject(each) + "@" + each.tick()),
                        report.notes().stream().map(each -> "note " + subject(each))))
                .as(report.toString())
                .containsExactlyInAnyOrderElementsOf(example.expected());
        assertThat(lines(report, Finding::at)).as("uses").hasSameElementsAs(example.marked("use"));
        assertThat(lines(report, each -> each.writtenAt() != null ? each.writtenAt() : each.endedAt()))
                .as("origins")
                .hasSameElementsAs(example.marked("origin"));
    }

    private static WorldBuilder world(Case example) {
        String module = example.module();
        var world =
                WorldBuilder.aWorld().with("tickRate: 10").file("m.js", module).type("Spark", "lifeSpan: 0.1");
        for (String name : List.of("Shot", "Gun", "Aim")) {
            world.file(name + ".js", "export { " + name + " as default } from './m.js';");
        }
        String shot = Stream.of(
                        "lifeSpan: 0.5",
                        module.contains("class Shot") ? "script: Shot.js" : "",
                        module.contains("class Aim") ? "components: [{ name: aim, script: Aim.js }]" : "",
                        example.keys("shot:"))
                .filter(keys -> !keys.isEmpty())
                .collect(joining(", "));
        if (!example.keys("pool:").isEmpty()) {
            world.pool("shots", "type: Shot, " + example.keys("pool:"));
        }
        return world.type("Shot", shot).type("Gun", "script: Gun.js").actor("type: Gun, name: gun, x: 50");
    }

    private static String subject(Finding finding) {
        return finding.type() + (finding.field() == null ? "" : "." + finding.field());
    }

    private static List<SourceLine> lines(AuditReport report, Function<Finding, SourceLine> line) {
        return report.findings().stream().map(line).filter(Objects::nonNull).toList();
    }
}
