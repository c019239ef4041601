package dev.tickpool.scenario.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
    private static final String USUAL = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String STRICT = "http://purl.oclc.org/ooxml/officeDocument/relationships";

    /** One sheet, "Foes ", with the header "a" and then a row for each of the parts between tildes. */
    private static byte[] workbook(String namespace, String rows, int megabytesOfSpaces) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            put(zip, "_rels/.rels", """
                    <Relationships><Relationship Id="1" Type="NS/officeDocument" Target="xl/workbook.xml"/>
                    </Relationships>""".replace("NS", namespace));
            put(zip, "xl/_rels/workbook.xml.rels", """
                    <Relationships><Relationship Id="1" Type="NS/worksheet" Target="/xl/sheet.xml"/>
                    <Relationship Id="2" Type="NS/sharedStrings" Target="strings.xml"/>
                    </Relationships>""".replace("NS", namespace));
            put(zip, "xl/workbook.xml", """
                    <workbook xmlns:r="NS"><sheets><sheet name="Foes " sheetId="7" r:id="1"/></sheets>
                    </workbook>""".replace("NS", namespace));
            put(zip, "xl/strings.xml", """
                    <sst><si><t>a</t></si><si><t>30</t></si>
                    <si><r><t>Cave </t></r><r><t>bat</t></r><rPh><t>guide</t></rPh></si></sst>""");
            put(zip, "xl/sheet.xml", "<worksheet><sheetData><row><c t='s'><v>0</v></c></row>");
            byte[] spaces = " ".repeat(1 << 20).getBytes(UTF_8);
            for (int written = 0; written < megabytesOfSpaces; written++) {
                zip.write(spaces);
            }
            zip.write(("<row>" + rows.replace("~", "</row><row>") + "</row></sheetData></worksheet>").getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static void put(ZipOutputStream zip, String name, String text) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(text.getBytes(UTF_8));
    }

    private static String rows(String cells, String keys) throws IOException {
        return SheetReadingTest.rows(Workbook.read(workbook(USUAL, cells, 0), "b.xlsx", null, "t"), keys);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <c t='s'><v>1</v></c>                                           | [{a:'30'}]
            <c t='s'><v>2</v></c>~<c t='str'><v>TRUE</v></c>~<c><v>7</v></c> | [{a:'Cave bat'},{a:'TRUE'},{a:7}]
            <c t='b'><f>1=2</f><v>0</v></c>                                 | [{a:false}]
            <c t='inlineStr'><is><t>-</t></is></c>~<c><v>1E+20</v></c>      | [{a:null},{a:1.0E20}]
            <c><v>1</v></c><c t='str'><f>""</f><v></v></c>                  | [{a:1}]
            <c><f t='shared' ref='A2:A3' si='0'>ATAN2(1,0)</f><v>0</v></c>~<c><f t='shared' si='0'/><v>0</v></c> | [{a:0},{a:0}]
            """)
    void cellsKeepTheTypesThatTheyWereSavedWith(String cells, String rows) throws IOException {
        assertThat(rows(cells, "")).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <c><f>1+1</f><v></v></c>                   | b.xlsx#Foes :2: row 2, column 1 ('a'): the formula in A2 has no saved
            <c t='e'><f>B:B</f><v>#BLOCKED!</v></c>    | its formula failed with #BLOCKED!
            <c><v>1</v></c>~<c t='s'><v>1</v></c>      | '30', saved as text; unless the cell is wrong, give the table columns: {a: number}
            <c t='s'><v>9</v></c>                      | it is damaged
            """)
    void aCellWithNoSureValueIsRefused(String cells, String message) {
        assertThatThrownBy(() -> rows(cells, "")).hasMessageContaining(message);
    }

    @Test
    void aNumberThatWasSavedAsTextIsReadWhenTheScenarioSaysSo() throws IOException {
        assertThat(rows("<c><v>1.5</v></c>~<c t='s'><v>1</v></c>", "decimal: ',', columns: {a: number}"))
                .isEqualTo("[{a:1.5},{a:30}]");
    }

    @Test
    void strictOpenXmlIsReadWithItsDatesAsSerialNumbers() throws IOException {
        byte[] strict = workbook(STRICT, "<c t='d'><v>2000-01-01T12:00:00</v></c>~<c t='d'><v>06:00:00</v></c>", 0);

        assertThat(SheetReadingTest.rows(Workbook.read(strict, "b.xlsx", null, "t"), ""))
                .isEqualTo("[{a:36526.5},{a:0.25}]");
    }

    @Test
    void aSheetIsFoundWithOrWithoutTheSpaceThatEndsItsName() throws IOException {
        byte[] book = workbook(USUAL, "<c><v>1</v></c>", 0);

        assertThat(Workbook.read(book, "b.xlsx", "Foes ", "t")).isEqualTo(Workbook.read(book, "b.xlsx", "Foes", "t"));
    }

    @Test
    void formatsInTheLastColumnAreNoCells() throws IOException {
        var cells = new StringBuilder();
        for (int row = 2; row < 202; row++) {
            cells.append("<c><v>1</v></c><c r='XFD").append(row).append("' s='1'/>~");
        }

        assertThat(rows(cells.toString(), "")).isEqualTo("[" + "{a:1},".repeat(199) + "{a:1}]");
    }

    @Test
    void aSmallFileThatUnpacksToAHugeOneIsRefused() throws IOException {
        byte[] book = workbook(USUAL, "", 129);

        assertThatThrownBy(() -> Workbook.read(book, "b.xlsx", null, "t")).hasMessageContaining("'workbookBytes'");
    }
}
