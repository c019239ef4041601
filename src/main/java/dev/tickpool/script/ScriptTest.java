package dev.tickpool.script;

import static dev.tickpool.script.graal.boundary.ScriptFunctions.member;
import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.World;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.TestSpec;
import dev.tickpool.script.host.JsonText;
import dev.tickpool.text.Json;
import dev.tickpool.text.Suggestion;
import dev.tickpool.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The test that a world plays. Its verdict stops the world at the end of a tick, as a script would, so that the viewer
 * can show the tick in which it failed. The JavaScript side is runtime/test/body.js.
 */
public final class ScriptTest {
    private static final String BODY = Modules.anchored("export * from \"./test/body.js\";");
    private static final int LONGEST_MESSAGE = 4000;

    private final TestSpec spec;
    private final World world;
    private final Realm realm;
    private @Nullable Object runtime;
    private @Nullable ScriptError failure;

    ScriptTest(TestSpec spec, World world, Realm realm) {
        this.spec = spec;
        this.world = world;
        this.realm = realm;
        realm.onTestFailure(this::fail);
    }

    /** Runs the file's top level, which declares its tests. The world's types must be loaded, since it may import them. */
    public void load() {
        var top = new ScriptError.Place(spec.file(), 0, 0, List.of());
        world.fuse().renew();
        runtime = realm.load("test", BODY, top);
        realm.load(
                "test file", "import " + JsonText.of(Modules.pathOf(spec.file()).toString()) + ";", top);
        String name = spec.name();
        if (name != null && !(Boolean) realm.call(function("choose"), name)) {
            var names = Json.MAPPER.readValue(realm.call(function("names")).toString(), String[].class);
            throw world.fuse()
                    .blow(Suggestion.unknown("test", name, List.of(names)))
                    .at(top);
        }
        String options = name == null || spec.optionsApplied()
                ? ""
                : realm.call(function("outsideOptions")).toString();
        if (!options.isEmpty()) {
            throw world.fuse()
                    .blow("this test asks for " + options + ", which the key 'test' cannot apply: give that to the"
                            + " command, and add optionsApplied: true to the key")
                    .at(top);
        }
    }

    public List<DeclaredTest> declared(String grep) {
        return List.of(Json.MAPPER.readValue(realm.call(function("list"), grep).toString(), DeclaredTest[].class));
    }

    /** Checks the conditions, and resumes the body if that is due. */
    public void endOfTick() {
        if (spec.name() == null) {
            return;
        }
        // A console.assert may have failed during the tick.
        boolean over = failure != null || !Boolean.FALSE.equals(realm.callTest(function("endOfTick")));
        if (failure != null) {
            fail(failure.reason(), realm.placeOf(realm.call(function("body"))));
            world.conclude("test failed: " + failure.getMessage());
        } else if (over) {
            world.conclude(TestSpec.PASSED);
        }
    }

    public @Nullable ScriptError failure() {
        return failure;
    }

    /** The first message is kept, and the first place that has a line. */
    private void fail(String message, ScriptError.Place place) {
        if (world.fuse().hasBlown()) {
            // As after `yield within(…)`, which the world does not survive. Its error may still lack a line.
            throw world.fuse().blow(message).at(place);
        }
        if (failure == null || failure.place().line() == 0) {
            String reason = failure == null ? Words.cut(message, LONGEST_MESSAGE) : failure.reason();
            failure = new ScriptError(reason, place, world.clock().tick(), null, false);
        }
    }

    private Object function(String name) {
        return member(requireNonNull(runtime), name);
    }
}
