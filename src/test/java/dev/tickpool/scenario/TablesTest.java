package dev.tickpool.scenario;

import static dev.tickpool.scenario.Scenarios.errorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    private static final String ENEMIES = "name,hp,speed,flies,note\nBat,1200,2.5,true,small\nGhoul,30,0.25,false,\n";
    private static final String ROWS = """
            [{"name":"Bat","hp":1200,"speed":2.5,"flies":true,"note":"small"},\
            {"name":"Ghoul","hp":30,"speed":0.25,"flies":false,"note":null}]""";

    @TempDir
    Path folder;

    private Path write(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Draft draft(String table, String more) {
        return Draft.load(write("s.yaml", "tables: { enemies: " + table + " }\n" + more), DocumentLimits.DEFAULT);
    }

    private Draft enemies(String more) {
        write("e.csv", ENEMIES);
        return draft("e.csv", more);
    }

    private static String rowsOf(Draft draft) {
        return Json.text(draft.check().world().tables().get("enemies"));
    }

    private static TypeSpec firstType(Draft draft) {
        return draft.check().world().types().getFirst();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ENEMIES,
                "\uFEFFname;hp;speed;flies;note\r\nBat;1.200;2,5;WAHR;small\r\nGhoul;30;0,25;FALSCH;\r\n",
                "sep=;\nname;hp;speed;flies;note\nBat;1200;2.5;TRUE;small\nGhoul;30;25%;FALSE",
                "Enemies, by Kim, v2\n\nname\thp\tspeed\tflies\tnote\nBat\t1200\t2,5\tTrue\tsmall\n\t\t\nGhoul\t30\t,25\tFalse",
                """
                ,Enemies,,,,,
                ,Saved:,today,,,,
                ,,,,,,
                ,name, hp ,speed,flies,note,
                ,Bat,"1,200",2.5,true,"small",
                ,Ghoul, 30 ,0.25,false,,
                ,,,,,,
                """
            })
    void aSheetAsPeopleSaveItGivesTheCleanOnesRows(String saved) {
        write("e.csv", saved);

        assertThat(rowsOf(draft("e.csv", ""))).isEqualTo(ROWS);
    }

    /** In the first column, a slash starts a new line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name,hp/Bat,1//Imp,lots/Orc,3 | e.csv:4: row 4, column 2 ('hp'): expected a number, as in the other rows, but found 'lots'
            name,on/Bat,true/Imp,ture     | e.csv:3: row 3, column 2 ('on'): expected true or false
            name,hp/Bat,#REF!             | e.csv:2: row 2, column 2 ('hp'): its formula failed
            name,hp/Bat,"1,200"           | e.csv:2: row 2, column 2 ('hp'): '1,200' may have a decimal comma
            name;hp/Bat;1.200             | e.csv:2: row 2, column 2 ('hp'): among semicolons, '1.200' may
            name;hp/Bat;1,5/Imp;2.5       | e.csv:3: row 3, column 2 ('hp'): '2.5' has another decimal mark
            name,hp/Bat,1,5/Imp,2,5       | e.csv:2: row 2, column 3: '5' has no name above it
            name,hp,hp/Bat,1,2            | e.csv:1: row 1, column 3 ('hp'): an earlier column has this name
            name,hp/Bat,"1/Imp,2          | e.csv:2: a quote opens here
            name,hp/Bat,1/,/By Kim,       | e.csv:4: row 4, column 1 ('name'): 'By Kim' stands alone
            /,,/                          | e.csv: the sheet is empty
            """)
    void aSheetThatCouldBeMisreadIsRefusedAtItsCell(String lines, String message) {
        write("e.csv", lines.replace('/', '\n'));

        assertThat(errorOf(() -> draft("e.csv", "").check())).hasMessageStartingWith(message);
    }

    @Test
    void aColumnCanBeDeclaredText() {
        write("e.csv", "code,drop\n007,1\n010,none");

        assertThat(rowsOf(draft("{ file: e.csv, text: [code, drop] }", "")))
                .isEqualTo("[{\"code\":\"007\",\"drop\":\"1\"},{\"code\":\"010\",\"drop\":\"none\"}]");
    }

    @Test
    void jsonKeepsItsOwnTypesButHasNoStrayWordEither() {
        write("e.json", ROWS);
        write("bad.json", "[{ \"hp\": 1 },\n{ \"hp\": \"lots\" }]");

        assertThat(rowsOf(draft("e.json", ""))).isEqualTo(ROWS);
        assertThat(errorOf(() -> draft("bad.json", "").check()))
                .hasMessageStartingWith("bad.json:2:3: [1].hp: expected a number")
                .hasMessageEndingWith("columns: {hp: mixed}");
        assertThat(rowsOf(draft("{ file: bad.json, columns: { hp: { type: mixed, as: life } } }", "")))
                .isEqualTo("[{\"life\":1},{\"life\":\"lots\"}]");
    }

    private void writeWorkbook(String sheet) throws IOException {
        try (var out = Files.newOutputStream(folder.resolve("b.xlsx"));
                var book = new Workbook(out, "test", "1.0")) {
            Worksheet sums = book.newWorksheet("Sums");
            sums.value(0, 0, "sum");
            sums.formula(1, 0, "1+1");
            Worksheet cells = book.newWorksheet(sheet);
            cells.value(0, 1, "Enemies");
            List<String> header = List.of("name", "hp", "speed", "flies", "note");
            header.forEach(name -> cells.value(2, 1 + header.indexOf(name), name));
            cells.value(3, 1, "Bat");
            cells.value(3, 2, 1200);
            cells.value(3, 3, 2.5);
            cells.value(3, 4, true);
            cells.value(3, 5, "small");
            cells.value(5, 1, "Ghoul");
            cells.value(5, 2, 30);
            cells.value(5, 3, 0.25);
            cells.value(5, 4, false);
        }
    }

    @Test
    void aWorkbooksSheetGoesByItsOwnNameOrTheTables() throws IOException {
        writeWorkbook("Foes");
        assertThat(rowsOf(draft("b.xlsx#Foes", ""))).isEqualTo(ROWS);
        assertThat(rowsOf(draft("{ file: b.xlsx, sheet: Foes }", ""))).isEqualTo(ROWS);
        assertThat(errorOf(() -> draft("b.xlsx#Fose", "").check())).hasMessageEndingWith("did you mean 'Foes'?");
        assertThat(errorOf(() -> draft("b.xlsx", "").check())).hasMessageContaining("[Sums, Foes]; name one");
        assertThat(errorOf(() -> draft("b.xlsx#Sums", "").check())).hasMessageContaining("A2 has no saved value");

        writeWorkbook("Enemies");
        assertThat(rowsOf(draft("b.xlsx", ""))).isEqualTo(ROWS);

        write("b.xlsx", ENEMIES);
        assertThat(errorOf(() -> draft("b.xlsx", "").check())).hasMessageStartingWith("b.xlsx: this is no .xlsx");
    }

    @Test
    void aTypeTakesWhatItDoesNotSetItselfFromItsRow() {
        TypeSpec bat = firstType(enemies("types: { A: { row: enemies.Bat, fields: { hp: 7, gold: 1 } } }"));

        assertThat(bat.fields()).isEqualTo(Map.of("hp", 7L, "flies", true, "note", "small", "gold", 1L));
        assertThat(bat.speed()).isEqualTo(2.5);
        assertThat(firstType(enemies("types: { A: { row: enemies.Bat, speed: 0 } }"))
                        .speed())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            enemys.Bat   | did you mean 'enemies'?
            enemies.Bta  | did you mean 'Bat'?
            Bat          | expected TABLE.ROW
            enemies.Imp  | two rows start with 'Imp': tables.enemies[1] (e.csv:3) and tables.enemies[2] (e.csv:4)
            enemies.Bat  | e.csv:2: tables.enemies[0].x: the column 'x' cannot be a field of types.A
            """)
    void aRowThatCannotBeTakenIsRefused(String row, String message) {
        write("e.csv", "name,x\nBat,1\nImp,2\nImp,3");

        assertThat(errorOf(() ->
                        draft("e.csv", "types: { A: { row: " + row + " } }").check()))
                .hasMessageContaining(message);
    }

    @Test
    void aColumnThatEveryActorHasIsRenamedOrOmitted() {
        write("e.csv", "id,name,type,hp\nbat,Cave bat,flier,4");
        String types = "types: { A: { row: enemies.bat } }";

        assertThat(errorOf(() -> draft("e.csv", types).check())).hasMessageContaining("columns: {name: {as: NAME}}");
        assertThat(firstType(draft("{ file: e.csv, columns: { name: { as: title }, type: { omit: true } } }", types))
                        .fields())
                .isEqualTo(Map.of("title", "Cave bat", "hp", 4L));
    }

    @Test
    void aMixedColumnSurvivesABundle() {
        write("e.csv", "Id,Value\ntitle,Cave run\ngold,1000\ncrit,0.1");
        Scenario loaded =
                draft("{ file: e.csv, columns: { Value: mixed } }", "").check();

        assertThat(Scenarios.read(Json.text(loaded.bundle())).world().tables())
                .isEqualTo(loaded.world().tables());
    }

    @Test
    void aHundredThousandRowsAreWithinTheLimits() {
        var sheet = new StringBuilder("name,hp,speed,flies\n");
        for (int row = 0; row < 100_000; row++) {
            sheet.append("e").append(row).append(',').append(row).append(",2.5,TRUE\n");
        }
        write("e.csv", sheet.toString());

        assertThat(firstType(draft("e.csv", "types: { A: { row: enemies.e99999 } }"))
                        .fields())
                .containsEntry("hp", 99_999L);
    }

    @Test
    void anOverrideReachesACellAndTheTypesThatTakeIt() {
        Draft draft = enemies("types: { A: { row: enemies.Ghoul } }\nactors: [{ type: A }]");

        for (String key : List.of("tables.enemies.Ghoul.hp", "tables.enemies[1].hp", "types.A.fields.hp")) {
            assertThat(firstType(draft.set(key + "=5")).fields()).containsEntry("hp", 5L);
            assertThat(firstType(draft.check().draft().set(key, 6)).fields()).containsEntry("hp", 6L);
        }
        assertThat(rowsOf(draft.set("tables.enemies.Ghoul.hp=5"))).isEqualTo(ROWS.replace("30", "5"));
        assertThat(rowsOf(draft.set("actors.0.fields.hp=5"))).isEqualTo(ROWS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tables.enemys.Bat.hp=1    | did you mean 'enemies'?
            tables.enemies.Bta.hp=1   | did you mean 'Bat'?
            tables.enemies.Bat.ph=1   | unknown column 'ph'; did you mean 'hp'?
            tables.enemies.Bat.hp=1O  | expected a number
            tables.enemies[2].hp=1    | in enemies, unknown row '2'
            tables.enemies.Ghoul.note=007 | expected text, as in the rest of the column
            """)
    void aMisspeltCellIsRefused(String assignment, String message) {
        assertThat(errorOf(() -> enemies("").set(assignment))).hasMessageContaining(message);
    }

    @Test
    void aBundleHoldsTheRowsAndABodyMayHoldTheSheet() {
        Scenario loaded = enemies("").check();
        String body = Json.text(Map.of("tables", Map.of("enemies", "e.csv"), "files", Map.of("e.csv", ENEMIES)));

        assertThat(loaded.pathsRead()).containsExactly("e.csv");
        assertThat(Json.text(loaded.bundle())).isEqualTo("{\"tables\":{\"enemies\":" + ROWS + "}}");
        assertThat(Scenarios.read(body).bundle()).isEqualTo(loaded.bundle());
    }

    @Test
    void aSheetWithTooManyCellsIsRefused() {
        var header = new StringBuilder("name");
        for (int column = 0; column < 2000; column++) {
            header.append(",c").append(column);
        }
        write("e.csv", header + "\na".repeat(1000));

        assertThat(errorOf(() -> draft("e.csv", "").check())).hasMessageContaining("'tableCells'");
    }
}
