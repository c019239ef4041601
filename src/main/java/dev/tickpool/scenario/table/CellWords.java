package dev.tickpool.scenario.table;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words that mean something in a cell. A spreadsheet writes them in its user's language. */
final class CellWords {
    private static final Set<String> TRUE = words("""
            true wahr vrai verdadero verdadeiro vero waar sant sann sand tosi prawda pravda igaz doğru dogru
            истина істина αληθές αληθες adevărat cert egiazkoa tõene""");
    private static final Set<String> FALSE = words("""
            false falsch faux falso onwaar falskt usann falsk epätosi fałsz nepravda hamis yanlış yanliş
            ложь хибність ψευδές ψευδες fals faltsua väär""");
    private static final Set<String> YES = words("yes y on 1 ja oui si sí sì sim tak да");
    private static final Set<String> NO = words("no n off 0 nein nee nej non não nie нет");
    private static final Set<String> NONE = words("- -- --- – — − n/a");

    private static final Pattern FORMULA_ERROR = Pattern.compile(
            "#[¡¿]?(DIV/0|NAME|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR|WERT|BEZUG|ZAHL|ÜBERLAUF|VALEUR|NOM|NOMBRE|VALOR"
                    + "|VALORE|NOME|RIF|WAARDE|VERW|NAAM|ЗНАЧ|ДЕЛ/0|ССЫЛКА|ИМЯ|ЧИСЛО)[!?]"
                    + "|#(N/A|NV|N/D|N/B|I/T|Н/Д|Δ/Υ|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI|NEDOSTUPNÝ|GETTING_DATA)"
                    + "|(Err|Fehler):[57][0-9]{2}");

    /** The shape of the errors in every other language. */
    private static final Pattern LIKE_FORMULA_ERROR = Pattern.compile("#[¡¿]?\\p{Lu}[\\p{Lu}0-9/_. ]*[!?]");

    private CellWords() {}

    private static Set<String> words(String list) {
        return Set.of(list.split("\\s+"));
    }

    /** Null unless it is a spreadsheet's word for a boolean. */
    static @Nullable Boolean trueOrFalse(String text) {
        return among(text, TRUE, FALSE);
    }

    /** As {@link #trueOrFalse}, and also for the words that people type, such as yes and no. */
    static @Nullable Boolean answer(String text) {
        Boolean flag = trueOrFalse(text);
        return flag == null ? among(text, YES, NO) : flag;
    }

    private static @Nullable Boolean among(String text, Set<String> yes, Set<String> no) {
        String word = text.toLowerCase(Locale.ROOT);
        return yes.contains(word) ? Boolean.TRUE : no.contains(word) ? Boolean.FALSE : null;
    }

    /** A boolean that is unlikely to be anything else. "Vero" may be a name, but spreadsheets write VERO. */
    static boolean isPlainlyBoolean(String text) {
        return text.equalsIgnoreCase("true")
                || text.equalsIgnoreCase("false")
                || (trueOrFalse(text) != null && text.equals(text.toUpperCase(Locale.ROOT)));
    }

    static boolean meansNone(String text) {
        return NONE.contains(text.toLowerCase(Locale.ROOT));
    }

    static boolean isFormulaError(String text) {
        return FORMULA_ERROR.matcher(text).matches();
    }

    static boolean resemblesFormulaError(String text) {
        return LIKE_FORMULA_ERROR.matcher(text).matches();
    }
}
