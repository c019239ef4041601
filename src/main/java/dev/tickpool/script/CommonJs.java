package dev.tickpool.script;

import dev.tickpool.script.graal.ModuleSource;
import dev.tickpool.text.Json;
import java.util.List;

/**
 * The code round a CommonJS file. The file itself runs as the body of a function. An ES module imports a stand-in, which
 * has an export for each member of the file's {@code module.exports}.
 */
final class CommonJs {
    /** On the file's first line, so that every line keeps its number. */
    static final String OPENING = "(global => function " + ModuleSource.COMMON_JS_FUNCTION
            + "(exports, require, module, __filename, __dirname) {";

    private CommonJs() {}

    /** It gives the file's function. */
    static String wrapped(String text) {
        return OPENING + (text.startsWith("#!") ? "//" + text.substring(2) : text) + "\n})(globalThis)";
    }

    /**
     * @param names the members of the file's exports
     * @param asInNode whether the default is always all the exports, rather than the {@code default} of a compiled ES module
     */
    static String standIn(String path, List<String> names, boolean asInNode) {
        var code = new StringBuilder(Modules.anchored("import { exportsOf } from \"./commonjs.js\";"));
        code.append("const all = exportsOf(").append(Json.text(path)).append(");");
        boolean hasOwnDefault = !asInNode && names.contains("default");
        code.append(hasOwnDefault ? "export default all.__esModule ? all.default : all;" : "export default all;");
        for (int index = 0; index < names.size(); index++) {
            if (!names.get(index).equals("default")) {
                code.append("const _%1$s = all[%2$s]; export { _%1$s as %2$s };"
                        .formatted(index, Json.text(names.get(index))));
            }
        }
        return code.toString();
    }
}
