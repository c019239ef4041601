package dev.tickpool.scenario.module;

import static com.caoccao.javet.swc4j.Swc4jLibLoadingListener.PROPERTY_KEY_SWC4J_LIB_LOADING_PATH;
import static com.caoccao.javet.swc4j.Swc4jLibLoadingListener.PROPERTY_KEY_SWC4J_LIB_LOADING_TYPE;
import static com.caoccao.javet.swc4j.Swc4jLibLoadingListener.SWC4J_LIB_LOADING_TYPE_CUSTOM;

import com.caoccao.javet.swc4j.Swc4j;
import com.caoccao.javet.swc4j.enums.Swc4jMediaType;
import com.caoccao.javet.swc4j.enums.Swc4jParseMode;
import com.caoccao.javet.swc4j.enums.Swc4jSourceMapOption;
import com.caoccao.javet.swc4j.exceptions.Swc4jCoreException;
import com.caoccao.javet.swc4j.options.Swc4jDecoratorsTranspileOption;
import com.caoccao.javet.swc4j.options.Swc4jTranspileOptions;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** The one class that touches swc4j, whose native library so loads only with the first TypeScript file. */
final class Swc {
    /** The reason, then a few lines that show the code, and then the place. */
    private static final Pattern PLACED =
            Pattern.compile("(?s)(?:SyntaxError: )?([^\\n]*+).*?at file:///\\S*?:(\\d+):(\\d+)");

    private static final String DECORATOR_HELPER = "_apply_decs_2203_r";
    private static final Swc4j COMPILER = load();

    record Output(String code, String sourceMap) {}

    private Swc() {}

    static Output transpile(String path, String text) {
        return NativeStderr.muted(() -> run(path, text));
    }

    private static Output run(String path, String text) {
        var options = new Swc4jTranspileOptions()
                .setMediaType(Swc4jMediaType.TypeScript)
                .setParseMode(Swc4jParseMode.Module)
                .setDecorators(Swc4jDecoratorsTranspileOption.Ecma())
                .setSourceMap(Swc4jSourceMapOption.Separate)
                .setInlineSources(false);
        try {
            var output = COMPILER.transpile(text, options);
            return new Output(withDecoratorsOfTsc(output.getCode()), output.getSourceMap());
        } catch (Swc4jCoreException e) {
            String message = String.valueOf(e.getMessage());
            Matcher placed = PLACED.matcher(message);
            if (!placed.find()) {
                throw new InputError("SyntaxError: " + message, "", Place.in(path));
            }
            var place = new Place(path, Integer.parseInt(placed.group(2)), Integer.parseInt(placed.group(3)));
            throw new InputError("SyntaxError: " + placed.group(1), "", place);
        }
    }

    /** swc's own helper applies them in another order, so the code is given the runtime's. No line moves. */
    private static String withDecoratorsOfTsc(String code) {
        String declaration = "\nfunction " + DECORATOR_HELPER + "(";
        return code.contains(declaration)
                ? code.replace(declaration, "\nfunction _unused" + DECORATOR_HELPER + "(")
                        + "\nimport { applyDecorators as " + DECORATOR_HELPER + " } from \"tickpool/decorators\";\n"
                : code;
    }

    /**
     * Left alone, swc4j unpacks its library into one folder for all users, and leaves it there. That does only for
     * Windows, where each user has a temporary folder and a loaded library cannot be deleted.
     */
    private static Swc4j load() {
        if (System.getProperty(PROPERTY_KEY_SWC4J_LIB_LOADING_PATH) != null || File.separatorChar == '\\') {
            return new Swc4j();
        }
        // Tickpool's own Java has it among its libraries, since a container's temporary folder may not allow execution.
        var javaLibraries = new File(System.getProperty("sun.boot.library.path"));
        String[] unpacked = javaLibraries.list((_, name) -> name.startsWith("libswc4j-"));
        if (unpacked != null && unpacked.length > 0) {
            System.setProperty(PROPERTY_KEY_SWC4J_LIB_LOADING_TYPE, SWC4J_LIB_LOADING_TYPE_CUSTOM);
            return loadFrom(javaLibraries);
        }
        File own = null;
        try {
            own = Files.createTempDirectory("tickpool-swc").toFile();
            return loadFrom(own);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            FileUtils.deleteQuietly(own);
        }
    }

    private static Swc4j loadFrom(File folder) {
        System.setProperty(PROPERTY_KEY_SWC4J_LIB_LOADING_PATH, folder.getPath());
        return new Swc4j();
    }
}
