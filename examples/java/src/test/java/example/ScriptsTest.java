package example;

import dev.tickpool.test.ScriptTests;

class ScriptsTest {
    @ScriptTests("src/test/resources/guards")
    void guards() {}
}
