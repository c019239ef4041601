package dev.tickpool.scenario.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each case's sheet, a tilde starts a new line. Rows are JSON with no quotes round names, and single ones round text. */
class SheetReadingTest {
    static String rows(Grid grid, String keys) {
        var table = TableKeys.read(Documents.read("{" + keys + "}", "s.yaml", DocumentLimits.DEFAULT));
        return Json.text(grid.typed(table).data())
                .replaceAll("\"(\\w+)\":", "$1:")
                .replace('"', '\'');
    }

    private static String rows(String sheet, String keys) {
        return rows(Grid.parse(sheet.replace('~', '\n'), "t.csv"), keys);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id~001~10~x                   | [{id:'001'},{id:'10'},{id:'x'}]
            id~9007199254740993~1         | [{id:'9007199254740993'},{id:'1'}]
            id~9007199254740992~0~0.5     | [{id:9007199254740992},{id:0},{id:0.5}]
            a~-~N/A~3                     | [{a:null},{a:null},{a:3}]
            a~-~x                         | [{a:'-'},{a:'x'}]
            a,b~"13,544",1.5              | [{a:13544,b:1.5}]
            a,b~"1,2",1.5                 | [{a:'1,2',b:1.5}]
            a,b~"1,2,3",1~"1,2",2~x,3     | [{a:'1,2,3',b:1},{a:'1,2',b:2},{a:'x',b:3}]
            a,b~"12,5%",25%               | [{a:0.125,b:0.25}]
            a;b~1.200;2,5                 | [{a:1200,b:2.5}]
            a~FALSE~no~yes                | [{a:false},{a:false},{a:true}]
            a~no~yes                      | [{a:'no'},{a:'yes'}]
            a~ЛОЖЬ~ИСТИНА~FAŁSZ~YANLIŞ    | [{a:false},{a:true},{a:false},{a:false}]
            a~Vero~Kim~#FF0000            | [{a:'Vero'},{a:'Kim'},{a:'#FF0000'}]
            ,hp,bite~Bat,4,1              | [{A:'Bat',hp:4,bite:1}]
            ,size~Bat,small~Orc,big       | [{A:'Bat',size:'small'},{A:'Orc',size:'big'}]
            a,b~Zap,4~Hex,5~Sum,2         | [{a:'Zap',b:4},{a:'Hex',b:5},{a:'Sum',b:2}]
            """)
    void aSheetThatLeavesNoDoubtNeedsNoKey(String sheet, String rows) {
        assertThat(rows(sheet, "")).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a,b~x,"1,2"             | row 2, column 2 | decimal: ","               | [{a:'x',b:1.2}]
            a,b~x,"1,2"             | row 2, column 2 | columns: {b: text}         | [{a:'x',b:'1,2'}]
            a,b~x,"100,200,300"     | row 2, column 2 | decimal: "."               | [{a:'x',b:100200300}]
            a,b~"1,200","1,2"       | row 2, column 1 | decimal: "."               | [{a:1200,b:'1,2'}]
            a;b~x;1.200             | row 2, column 2 | decimal: ","               | [{a:'x',b:1200}]
            a,b~string,int~x,4      | row 2, column 2 | firstRow: 3                | [{a:'x',b:4}]
            a,b~"x~y",int~x,4       | row 2, column 2 | firstRow: 3                | [{a:'x',b:4}]
            sep=;~a;b~s;int~x;4     | row 2, column 2 | firstRow: 3                | [{a:'x',b:4}]
            a,b~-,-~x,4             | row 2, column 1 | firstRow: 3                | [{a:'x',b:4}]
            Foes,v2~a,b~x,4         | row 2, column 2 | header: 2                  | [{a:'x',b:4}]
            a,1~x,4                 | row 1, column 2 | header: 1                  | [{a:'x',1:4}]
            a,b~x,1~y,2~Sum,3       | row 4, column 2 | lastRow: 3                 | [{a:'x',b:1},{a:'y',b:2}]
            a,b~x,1~Total,1         | row 3, column 2 | lastRow: 3                 | [{a:'x',b:1},{a:'Total',b:1}]
            a,b~x,1~~By Kim         | row 4, column 1 | lastRow: 2                 | [{a:'x',b:1}]
            a,b~x,1~~Bosses~y,2     | row 4, column 1 | skipRows: [4]              | [{a:'x',b:1},{a:'y',b:2}]
            a,b~x,1~a,b~y,2         | row 3, column 1 | skipRows: [3]              | [{a:'x',b:1},{a:'y',b:2}]
            a,b~x,1~y,tbd~z,2       | row 3, column 2 | skipRows: [3]              | [{a:'x',b:1},{a:'z',b:2}]
            v~Cave~10~0.1           | row 2, column 1 | columns: {v: mixed}        | [{v:'Cave'},{v:10},{v:0.1}]
            v~Cave~FALSE~Kim        | row 3, column 1 | columns: {v: mixed}        | [{v:'Cave'},{v:false},{v:'Kim'}]
            a,b~x,1,old             | row 2, column 3 | columns: {C: {omit: true}} | [{a:'x',b:1}]
            a,a~x,1                 | row 1, column 2 | columns: {B: {as: NAME}}   | [{a:'x',NAME:1}]
            a,b~x,#WERT!            | row 2, column 2 | columns: {b: {omit: true}} | [{a:'x'}]
            a,b~x,#SPILL!           | row 2, column 2 | columns: {b: {omit: true}} | [{a:'x'}]
            a,b~x,Err:502           | row 2, column 2 | columns: {b: {omit: true}} | [{a:'x'}]
            a,b~x,#ARVO!            | row 2, column 2 | columns: {b: text}         | [{a:'x',b:'#ARVO!'}]
            """)
    void aDoubtNamesItsCellAndTheKeyThatSettlesIt(String sheet, String cell, String key, String rows) {
        assertThatThrownBy(() -> rows(sheet, ""))
                .isInstanceOf(InputError.class)
                .hasMessageStartingWith("t.csv:")
                .hasMessageContainingAll(cell, key);
        assertThat(rows(sheet, key)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Slime,20~Cow,30   | header: [a, b]                   | [{a:'Slime',b:20},{a:'Cow',b:30}]
            Name,HP~Cow,30    | header: [a, b], firstRow: 2      | [{a:'Cow',b:30}]
            ,hp~Bat,4         | columns: {A: {as: id}}           | [{id:'Bat',hp:4}]
            a,b~007,no~-,1    | columns: {a: number, b: boolean} | [{a:7,b:false},{a:null,b:true}]
            a~007~7           | columns: {a: mixed}              | [{a:'007'},{a:7}]
            a~7               | text: [a], columns: {a: {as: b}} | [{b:'7'}]
            """)
    void keysSayWhatTheSheetDoesNot(String sheet, String keys, String rows) {
        assertThat(rows(sheet, keys)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Slime,20~Cow,30   | ``                            | seems to have no header; name its columns with header: [
            Orc,axe~Elf,axe   | ``                            | 'axe' comes again in row 2
            name,hp~x,1       | columns: {ph: number}         | columns.ph: in t.csv, unknown column 'ph'; did you mean 'hp'?
            name,hp~x,1       | columns: {hp: numbr}          | did you mean 'number'?
            name,hp~x,1       | columns: {name: number}       | expected a number, as 'columns' says
            name,hp~x,1       | columns: {hp: {as: name}}     | an earlier column has this name
            name,hp~x,1       | text: [hp], columns: {hp: number} | another type
            name,hp~x,1       | header: 5                     | that row is empty
            name,hp~x,1       | header: [a]                   | has no name in the list
            name,hp~x,1       | firstRow: 1                   | this seems to be the header
            name,hp~x,1       | lastRow: 1                    | leaves no row of data
            name,hp~x,1       | decimal: ,                    | in quotes
            name,hp~x,1       | firstRow: 9                   | the rows end at 2
            name,hp~x,1       | firstRow: 3, lastRow: 2       | lastRow: expected a whole number from 3
            name,hp~x,1       | decimal: comma                | expected "." or ","
            name,hp~x,1.5     | decimal: ","                  | another decimal mark than the table's
            """)
    void whatCannotBeRightIsRefused(String sheet, String keys, String message) {
        assertThatThrownBy(() -> rows(sheet, keys))
                .isInstanceOf(InputError.class)
                .hasMessageContaining(message);
    }
}
