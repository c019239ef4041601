package dev.tickpool.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.spec.Blocking;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.scenario.table.ColumnKeys;
import dev.tickpool.scenario.table.ColumnType;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import dev.tickpool.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the JSON Schema that {@code init} writes to the reader. */
class SchemaTest {
    private static Node document;
    private static Schema schema;

    @BeforeAll
    static void readSchema() throws IOException {
        String text = Files.readString(Path.of("src/main/resources/dev/tickpool/init/scenario.schema.json"));
        document = Documents.json(text, null, DocumentLimits.DEFAULT);
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(text);
    }

    private static List<?> complaints(Draft draft) {
        return schema.validate(Json.text(draft.document().data()), InputFormat.JSON);
    }

    static Stream<Arguments> objects() {
        return Stream.of(
                arguments("properties", ScenarioReader.KEYS),
                arguments("properties.test.properties", ScenarioReader.TEST_KEYS),
                arguments("definitions.bounds.properties", ScenarioReader.BOUNDS_KEYS),
                arguments("definitions.table.properties", TableReader.KEYS),
                arguments("definitions.column.properties", ColumnKeys.KEYS),
                arguments("definitions.type.properties", TypeReader.KEYS),
                arguments("definitions.component.properties", TypeReader.COMPONENT_KEYS),
                arguments("definitions.bulletml.properties", CodeReader.PATTERN_KEYS),
                arguments("definitions.collider.properties", ColliderReader.KEYS),
                arguments("definitions.tick.properties", TickReader.KEYS),
                arguments("definitions.pool.properties", PoolReader.KEYS),
                arguments("definitions.spawn.properties", SpawnReader.KEYS),
                arguments("definitions.spawn.properties.collider.properties", ColliderReader.SIZE_KEYS),
                arguments("definitions.range.properties", Expectation.RANGE_KEYS));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("objects")
    void itHasTheKeysThatTheReaderHas(String path, List<String> keys) {
        assertThat(KeyPath.parse(path).get(document).entries().keySet()).containsExactlyInAnyOrderElementsOf(keys);
    }

    @Test
    void itHasTheChoicesThatTheReaderHas() {
        assertThat(choices("columnType")).isEqualTo(Words.all(ColumnType.class));
        assertThat(choices("group")).isEqualTo(Words.all(TickGroup.class));
        assertThat(choices("collider.properties.shape")).isEqualTo(Words.all(ColliderReader.Form.class));
        assertThat(choices("collider.properties.response")).isEqualTo(Words.all(Blocking.Response.class));
        assertThat(choices("pool.properties.whenEmpty")).isEqualTo(Words.all(PoolSpec.WhenEmpty.class));
        assertThat(choices("pool.properties.reuse")).isEqualTo(Words.all(PoolSpec.Reuse.class));
    }

    private static Object choices(String path) {
        return KeyPath.parse("definitions." + path + ".enum").get(document).data();
    }

    @Test
    void itAcceptsEveryKeyAndEveryExample() throws IOException {
        assertThat(complaints(Scenarios.draft(Scenarios.EVERY_KEY))).isEmpty();
        for (String folder : List.of("scripts", "src/test/resources/cases", "src/main/resources/dev/tickpool/init")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                assertThat(files.filter(file -> file.toString().endsWith(".yaml")))
                        .isNotEmpty()
                        .allSatisfy(file -> assertThat(complaints(Draft.load(file, DocumentLimits.DEFAULT)))
                                .isEmpty());
            }
        }
    }

    @Test
    void aFileThatExtendsAnotherMayGiveAPartOfAnObjectOrRemoveIt() {
        String parts = """
                types: { Boss: { collider: { radius: 9 } }, Bee: null }
                pools: { shots: { size: 5 }, bees: null }
                """;

        assertThat(complaints(Scenarios.draft("extends: base.yaml\n" + parts))).isEmpty();
        assertThat(complaints(Scenarios.draft(parts))).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tickRate=0",
                "ticks=1.5",
                "durable=yes",
                "types.Shot.lifespan=1",
                "types.Shot.lifeSpan=-1",
                "types.Shot.collider={ shape: sphere, channel: a }",
                "types.Shot.collider={ shape: sphere, radius: 1, channel: a, response: bounce }",
                "types.Shot.collider={ shape: sphere, radius: 1, channel: a, blockedBy: [a], bounciness: 2 }",
                "actors[0].collider={ channel: a }",
                "types.Boss.source=x",
                "types.Boss.components[0]={ name: aim }",
                "types.Turret.bulletml.rank=2",
                "pools.shots.size=-1",
                "actors[0].speed=1",
                "actors[0]={ x: 1 }",
                "expect.active=[1]"
            })
    void itRefusesWhatTheReaderRefuses(String fault) {
        Draft faulty = Scenarios.draft(Scenarios.EVERY_KEY).set(fault);

        Scenarios.errorOf(faulty::check);
        assertThat(complaints(faulty)).isNotEmpty();
    }
}
