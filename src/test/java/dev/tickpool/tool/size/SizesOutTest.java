package dev.tickpool.tool.size;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizesOutTest {
    private Workspace work;

    @BeforeEach
    void openFolder(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    /** A scenario whose pool {@code shots} needs 3. */
    private static String needsThree(String pools) {
        return "# 🚀 size: 1\nticks: 1\ntypes: { Shot: {} }\nactors: [{ pool: shots }, { pool: shots }, { pool: shots }]\npools: "
                + pools + "\n";
    }

    private String burst(String... pools) {
        var trace = new StringBuilder("time,event,pool,id\n");
        for (String pool : pools) {
            for (int id = 0; id < 50; id++) {
                trace.append("0,spawn,%s,%d\n".formatted(pool, id));
            }
        }
        return work.write("a.csv", trace + "0,spawn,one,1\n");
    }

    @Test
    void headroomIsAddedExactlyAndRoundedUp() {
        // In doubles, 50 × 1.1 is a little over 55.
        work.tickpool("size", burst("=shots"), "--headroom", "10%", "--out", "./DT.csv");
        work.tickpool("size", burst("shots"), "--headroom", "10%", "--out", "./pools.json");

        assertThat(work.read("DT.csv")).isEqualTo("Name,Size,Needed\n'=shots,55,50\none,2,1\n");
        assertThat(Json.parse(work.read("pools.json")))
                .isEqualTo(Map.of(
                        "Pools",
                        List.of(
                                Map.of("Name", "one", "Size", 2L, "Needed", 1L),
                                Map.of("Name", "shots", "Size", 55L, "Needed", 50L))));
    }

    @Test
    void namesThatUnrealCannotTellApartAreRefused() {
        var result = work.tickpool("size", burst("Big Shots", "bigshots"), "--out", "./DT.csv");

        assertThat(result.err()).contains("'bigshots' would read as 'Big Shots'");
        assertThat(Path.of(work.path("DT.csv"))).doesNotExist();
    }

    @Test
    void aSizeInDoubtIsWrittenOnlyByForceAndWithAWarning() {
        String trace = work.write("a.csv", "time,event,pool,id\n0,spawn,shots,1\n1,return,shots,2\n");
        work.write("DT.csv", "old");

        assertThat(work.tickpool("size", trace, "--out", "./DT.csv").status()).isEqualTo(1);
        assertThat(work.read("DT.csv")).isEqualTo("old");
        assertThat(work.tickpool("size", trace, "--out", "./DT.csv", "--force").err())
                .contains("shots: a size of 1 is put in doubt by its finding unknownReturn");
        assertThat(work.read("DT.csv")).contains("shots,1,1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            { shots: { type: Shot,   size: 100 } }  # was 100 | { shots: { type: Shot,   size: 3 } }  # was 100
            { shots: { type: Shot } }                         | { shots: { size: 3, type: Shot } }
            ~  shots:~    type: Shot                          | ~  shots:~    size: 3~    type: Shot
            { shots: { <<: { type: Shot, size: 9 } } }        | { shots: { size: 3, <<: { type: Shot, size: 9 } } }
            { shots: { type: Shot, size: 9, fixed: true } }   | { shots: { type: Shot, size: 9, fixed: true } }
            """)
    void writingChangesNoOtherByte(String before, String after) throws IOException {
        Path file = Path.of(work.path("scenario.yaml"));
        Files.writeString(file, "\uFEFF" + needsThree(before).replaceAll("[~\n]", "\r\n"), UTF_16LE);

        var result = work.tickpool("size", file.toString(), "--seeds=1", "--write");

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(Files.readString(file, UTF_16LE))
                .isEqualTo("\uFEFF" + needsThree(after).replaceAll("[~\n]", "\r\n"));
    }

    @Test
    void aPoolThatLeaksIsNeitherWrittenNorPassed() {
        String yaml = Workspace.expand("""
                ticks: 120
                types: { Shot: {}, Gun: { source: <<onTick() { world.spawn("Shot"); }>> } }
                pools: { shots: { type: Shot, size: 500 }, guns: { type: Gun, size: 7 } }
                actors: [{ type: Gun }]
                """);
        String scenario = work.write("scenario.yaml", yaml);

        assertThat(work.tickpool("size", scenario, "--seeds=1", "--check").err())
                .contains("check failed: shots leaks");
        assertThat(work.tickpool("size", scenario, "--seeds=1", "--write").status())
                .isEqualTo(1);
        assertThat(work.read("scenario.yaml")).isEqualTo(yaml.replace("size: 7", "size: 1"));
    }

    @Test
    void anOwnersPoolIsWrittenInItsTypeAlsoInJson() {
        String json = Workspace.expand("""
                {"ticks": 1, "actors": [{"type": "Ship"}], "types": {"Shot": {}, "Ship": {
                \t"source": <<onTick() { this.pool("gun").spawn(); this.pool("gun").spawn(); }>>,
                \t"pools": {"gun": {
                \t\t"type": "Shot"}}}}}
                """);

        work.tickpool("size", work.write("a.json", json), "--seeds=1", "--write", "--headroom=50%");

        assertThat(work.read("a.json")).isEqualTo(json.replace("\t\t", "\t\t\"size\": 3,\n\t\t"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            { shots: { type: Shot, size: 1, maxSize: 2 } }                                     | above its maxSize
            { spare: { type: Shot, size: &n 9, fixed: true }, shots: { type: Shot, size: *n } } | through an alias
            """)
    void aSizeThatCannotBeWrittenAloneIsLeftToTheUser(String pools, String reason) {
        var result = work.tickpool("size", work.scenario(needsThree(pools)), "--seeds=1", "--write");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("shots: set its size to 3 yourself", reason);
        assertThat(work.read("scenario.yaml")).isEqualTo(needsThree(pools));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            size: 2, whenEmpty: fail              | 0%  | 1
            size: 2                               | 0%  | 1
            size: 3, whenEmpty: fail              | 0%  | 0
            size: 3, whenEmpty: fail              | 20% | 1
            size: 2, whenEmpty: fail, fixed: true | 20% | 0
            whenEmpty: grow                       | 20% | 0
            """)
    void aCheckFailsOnASizeThatIsTooSmall(String pool, String headroom, int status) {
        String scenario = work.scenario(needsThree("{ shots: { type: Shot, " + pool + " } }"));

        assertThat(work.tickpool("size", scenario, "--seeds=1", "--check", "--headroom", headroom)
                        .status())
                .isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --headroom=20  | did you mean 20%?
            --accept=120%  | at most 100%
            --out=DT.xlsx  | name a .csv file
            """)
    void anOptionThatMakesNoSenseIsRefused(String option, String message) {
        assertThat(work.tickpool("size", burst(), option).err()).contains(message);
    }

    @Test
    void theAdviceThePageAndTheTableAllHaveTheHeadroom() {
        var result =
                work.tickpool("size", burst("shots"), "--headroom=20%", "--out", "./DT.csv", "--report", "./a.html");

        assertThat(work.read("DT.csv")).contains("shots,60,50");
        assertThat(List.of(result.out(), work.read("a.html")))
                .allSatisfy(text -> assertThat(text).contains("give it a size of 60. That is 50 and 20% headroom."));
    }

    @ParameterizedTest
    @CsvSource({"--ticks=0, 1, 1", "--set=tickRate=30, 1, 1", "--set=tickRate=30 --force, 0, 3", "--ticks=1, 0, 3"})
    void sizesOfAnotherFightThanTheFilesAreInDoubt(String options, int status, int size) {
        String file = work.scenario(needsThree("{ shots: { type: Shot, size: 1 } }"));

        var result = work.tickpool(("size " + file + " --seeds=1 --write " + options).split(" ", -1));

        assertThat(result.status()).as(result.err()).isEqualTo(status);
        assertThat(result.err().contains("put in doubt by being measured with"))
                .isEqualTo(!options.equals("--ticks=1"));
        assertThat(work.read("scenario.yaml")).contains("Shot, size: " + size);
    }
}
