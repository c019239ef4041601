package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@code world.tables}, whose rows are made only when they are read. */
@WorldTest
class WorldTablesTest {
    private static final String FOES =
            "tables: { foes: [{ name: Bat, hp: 2, loot: [gem] }, { name: Orc, hp: 0.5, loot: [] }] }";
    private static final List<Map<String, Object>> ROWS = List.of(
            Map.of("name", "Bat", "hp", 2L, "loot", List.of("gem")),
            Map.of("name", "Orc", "hp", 0.5, "loot", List.of()));

    private final WorldBuilder foes = aWorld().with(FOES);

    @Test
    void aTableIsAnOrdinaryFrozenArray() {
        var world = foes.directedBy("""
                const { foes } = world.tables;
                note(Array.isArray(foes), [world.tables, foes, foes[0], foes[0].loot].every(Object.isFrozen));
                note(foes[1] === foes.find((foe) => foe.hp < 1), foes.indexOf([...foes][1]), foes[2] === undefined);
                note(foes.toSorted((a, b) => a.hp - b.hp).map((foe) => foe.name).join(), Object.keys(foes).join());
                note(foes.concat(foes).length, foes.slice(1).push(0), foes.flatMap((foe) => foe.loot).join());
                """);

        assertThat(world.start().notes()).containsExactly("true true", "true 1 true", "Orc,Bat 0,1", "4 2 gem");
    }

    @Test
    void rowsThatNoScriptHasReadAreShownInTheOutput() {
        var world = foes.directedBy("world.output = world.tables.foes;").start();

        assertThat(world.simulation().output()).isEqualTo(ROWS);
    }

    @Test
    void rowsThatNoScriptHasReadAreShownInAField() {
        var world = foes.scripted("Lair", "foes = world.tables.foes;")
                .actor("type: Lair, name: lair")
                .start();

        assertThat(world.actor("lair").state()).containsEntry("foes", ROWS);
    }

    @Test
    void eachRowOfALongTableIsItsOwn() {
        String rows = IntStream.range(0, 2500).mapToObj(n -> "{ n: " + n + " }").collect(joining(","));
        var world = aWorld().with("tables: { long: [" + rows + "] }")
                .directedBy("note(world.tables.long.filter((row, index) => row.n === index).length);");

        assertThat(world.start().notes()).containsExactly("2500");
    }

    @Test
    void everyWayOfChangingATableThrows() {
        var world = foes.directedBy("""
                const { foes } = world.tables;
                const writes = [
                  () => foes[0] = 1, () => foes[2] = 1, () => foes.length = 0, () => delete foes[0], () => foes.more = 1,
                  () => foes.shift(), () => foes.unshift(1), () => foes.splice(0, 1), () => foes.reverse(),
                  () => foes.sort((a, b) => a.hp - b.hp), () => foes.fill(0), () => foes.copyWithin(0, 1),
                  () => Object.defineProperty(foes, 0, { value: 1 }), () => delete foes[0].hp, () => foes[0].more = 1,
                ];
                for (const write of writes) try { write(); note(String(write)); } catch {}
                note(foes.map((foe) => foe.name + foe.hp).join());
                """);

        assertThat(world.start().notes()).containsExactly("Bat2,Orc0.5");
    }
}
