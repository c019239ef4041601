package dev.tickpool.cli;

import static dev.tickpool.cli.Invocation.tickpool;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which file an import or a {@code require} gives. The expected ones are those of Node's documented algorithm. */
class ResolutionTest extends InProject {
    private void link(String name, String target) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.createSymbolicLink(folder.resolve(name), Path.of(target));
    }

    @Test
    void aBundleHoldsOnlyWhatIsImported() {
        write("secrets.json", "{ \"key\": \"hush\" }");
        write("game/types.ts", "export interface Hush { hush: 1 }");
        write("game/later.js", "export default 'loaded later';");
        Path scenario = giving("""
                // import keys from "../secrets.json";
                import { Hush } from "./types";
                const text: Hush | string = `import keys from "../secrets.json"`;
                const unused = () => [require("../secrets.json"), import("./later.js")];
                """, "0");

        assertThat(tickpool("bundle", scenario).out()).contains("loaded later").doesNotContain("hush");
    }

    @Test
    void aModuleBehindALinkImportsFromWhereItReallyIs() throws IOException {
        write("common/ai/brain.js", "export { default } from '../speed.js';");
        write("common/speed.js", "export default 'beside the real folder';");
        write("game/speed.js", "export default 'beside the link';");
        link("game/ai", "../common/ai");

        assertThat(outputOf(giving("import speed from './ai/brain.js';", "speed")))
                .isEqualTo("beside the real folder");
    }

    @Test
    void aModuleLoadsOnceByWhicheverWayItIsReached() throws IOException {
        write("packages/ai/package.json", "{ \"main\": \"index.js\" }");
        write("packages/ai/index.js", "export { own } from '../../game/own.js'; export default {};");
        write("game/own.js", "export const own = {};");
        link("node_modules/ai", "../packages/ai");

        assertThat(outputOf(giving(
                        "import a, { own as back } from 'ai'; import b from '../packages/ai'; import { own } from './own';",
                        "[a === b, own === back]")))
                .isEqualTo(List.of(true, true));
    }

    @Test
    void aPackageFindsItsDependenciesAsPnpmLaysThemOut() throws IOException {
        write("node_modules/.pnpm/ai@1/node_modules/ai/index.js", "exports.heap = require('heap');");
        write("node_modules/.pnpm/heap@2/node_modules/heap/index.js", "module.exports = 2;");
        link("node_modules/.pnpm/ai@1/node_modules/heap", "../../heap@2/node_modules/heap");
        link("node_modules/ai", ".pnpm/ai@1/node_modules/ai");

        assertThat(outputOf(giving("import { heap } from 'ai';", "heap"))).isEqualTo(2L);
    }

    @Test
    void ofTwoPatternsWithOneStartTheLongerWinsAndNullWithholds() {
        write("node_modules/p/package.json", """
                { "exports": { "./*": "./any/*", "./*.js": "./js/*.js", "./own.js": { "import": null, "default": "./js/a.js" } } }
                """);
        write("node_modules/p/any/a.js", "export default 'any';");
        write("node_modules/p/js/a.js", "export default 'js';");

        assertThat(outputOf(giving("import a from 'p/a.js';", "a"))).isEqualTo("js");
        assertThat(tickpool("run", giving("import a from 'p/own.js';", "a")).err())
                .contains("a.ts:2:15: the package 'p' does not export './own.js'");
    }

    @Test
    void commonJsRunsAsInNode() {
        write("node_modules/old/package.json", "{ \"main\": \"lib\" }");
        write("node_modules/old/lib/index.js", """
                #!/usr/bin/env node
                sloppy = 010;
                exports.early = 1;
                exports.seen = require("./cycle.cjs");
                exports.data = require("../data").hp + sloppy;
                try { require("fs"); } catch (error) { this.code = error.code; }
                exports.mode = process.env.NODE_ENV;
                return;
                require("absent");
                """);
        write("node_modules/old/lib/cycle.cjs", "module.exports = Object.keys(require('.')).join();");
        write("node_modules/old/data.json", "{ \"hp\": 3 }");
        write("node_modules/built/index.js", "exports.__esModule = true; exports.default = 'own';");

        assertThat(outputOf(giving(
                        "import old, { seen } from 'old'; import * as all from 'old'; import built from 'built';",
                        "[seen, old.data, all.code, all.mode, built]")))
                .isEqualTo(List.of("early", 11L, "MODULE_NOT_FOUND", "production", "own"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            exports.go = () => { require('fs'); }; | old/index.js:1:22: Error: the required module 'fs' is not there
            exports.go = () => {}; explode();      | old/index.js:1:24: ReferenceError
            exports.go = () => {}; require('./b'); | old/b.js:2:1: ReferenceError
            exports.go = () => require('./m');     | './m' is an ES module
            exports.stop = () => {};               | a.ts:2:10: SyntaxError
            """)
    void anErrorInCommonJsIsInItsFile(String code, String message) {
        write("node_modules/old/index.js", code);
        write("node_modules/old/b.js", "exports.b = 1;\nexplode();");
        write("node_modules/old/m.js", "export default 1;");

        Invocation run = tickpool("run", giving("import { go } from 'old';", "go()"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
