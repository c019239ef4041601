package dev.tickpool.tool.test;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.spec.TestSpec;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.Seeds;
import dev.tickpool.play.Play;
import dev.tickpool.play.Results;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.script.DeclaredTest;
import dev.tickpool.text.InputError;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The job whose units load the test files to learn their tests. Its conclusion plays those, as {@link TestRuns}. */
public final class TestSuite implements Job<TestSuite.Listing, TestReport> {
    /** A file's tests, or why it does not load. */
    public record Listing(
            List<DeclaredTest> tests, @Nullable String error) {}

    /** The tests that are to be played, and what kept others from being found. */
    public record Plan(List<PlannedTest> tests, List<String> errors) {}

    /** All that tests share if they play in the same world. */
    private record Setting(String file, @Nullable String scenario, List<String> sets) {}

    /** Either the scenario or the fault is null. */
    private record Checked(
            @Nullable Stage stage,
            @Nullable Scenario scenario,
            @Nullable String fault) {}

    private final TestOptions options;
    private final List<@Nullable Run> loads = new ArrayList<>();

    // A runner needs neither of these.
    private final transient TestProject project;
    private final transient Map<Setting, Checked> settings = new LinkedHashMap<>();

    public TestSuite(TestProject project, TestOptions options) {
        this.project = project;
        this.options = options;
        for (String file : project.files()) {
            Scenario scenario = check(new Setting(file, null, List.of())).scenario();
            loads.add(scenario == null ? null : new Run(withTest(scenario.world(), null), 0, List.of()));
        }
    }

    @Override
    public int units() {
        return loads.size();
    }

    @Override
    public String unitName() {
        return "test files";
    }

    @Override
    public Listing run(int unit, WorldOpener opener) {
        Run load = loads.get(unit);
        if (load == null) {
            return new Listing(List.of(), null);
        }
        try (Play play = opener.open(load)) {
            return new Listing(play.toEnd().world().declaredTests(options.grep()), null);
        }
    }

    @Override
    public Listing failed(int unit, RuntimeException failure, ParallelRuns runs) {
        return new Listing(List.of(), Results.repeatable(failure));
    }

    @Override
    public Class<Listing> resultType() {
        return Listing.class;
    }

    @Override
    public TestReport conclude(Stream<Listing> results, ParallelRuns runs) {
        return runs.answer(new TestRuns(plan(results), options.coverage()));
    }

    /** Takes the units' results, in order. */
    public Plan plan(Stream<Listing> results) {
        var tests = new ArrayList<PlannedTest>();
        var errors = new ArrayList<String>();
        Iterator<String> files = project.files().iterator();
        results.forEachOrdered(listing -> {
            String file = files.next();
            String error = listing.error() != null
                    ? listing.error()
                    : check(new Setting(file, null, List.of())).fault();
            if (error != null) {
                errors.add(
                        file + (listing.error() == null ? " has no world to play in: " : " does not load: ") + error);
            } else if (listing.tests().isEmpty() && options.grep().isEmpty()) {
                errors.add(file + " declares no test");
            }
            List<String> names =
                    listing.tests().stream().map(DeclaredTest::name).toList();
            listing.tests().forEach(test -> tests.add(plan(file, test, names)));
        });
        if (tests.isEmpty() && errors.isEmpty()) {
            errors.add(
                    loads.isEmpty()
                            ? "no tests were found: no file's name ends in .test.js or .test.ts"
                            : "no tests were found whose names match '" + options.grep() + "'");
        }
        return new Plan(tests, errors);
    }

    private PlannedTest plan(String file, DeclaredTest test, List<String> names) {
        var command = new TestCommandLine(project.command(file), test.name(), names);
        if (test.skipped()) {
            return new PlannedTest(file, test, command, null, null);
        }
        Checked checked = check(new Setting(file, test.scenario(), test.sets()));
        if (checked.stage() == null || checked.scenario() == null) {
            return new PlannedTest(file, test, command, null, checked.fault());
        }
        WorldSpec world = withTest(checked.scenario().world(), test.name());
        try {
            Seeds own = test.seeds() == null ? Seeds.of(world.seed()) : Seeds.parse(test.seeds());
            var setup = new PlannedTest.Setup(checked.stage(), world, Objects.requireNonNullElse(options.seeds(), own));
            return new PlannedTest(file, test, command, setup, null);
        } catch (InputError error) {
            return new PlannedTest(file, test, command, null, error.getMessage());
        }
    }

    private Checked check(Setting setting) {
        return settings.computeIfAbsent(setting, _ -> {
            try {
                Stage stage = project.stage(setting.file(), setting.scenario()).with(setting.sets());
                return new Checked(stage, stage.loaded(), null);
            } catch (InputError error) {
                return new Checked(null, null, error.getMessage());
            }
        });
    }

    private static WorldSpec withTest(WorldSpec world, @Nullable String name) {
        return world.withTest(new TestSpec(requireNonNull(world.test()).file(), name, true));
    }

    /** Every file that has been read so far, by the paths that a report shows. */
    public Set<String> filesRead() {
        var files = new TreeSet<>(project.files());
        for (Checked checked : settings.values()) {
            if (checked.stage() != null && checked.scenario() != null) {
                files.add(checked.stage().scenario().rerun().file());
                checked.scenario()
                        .pathsRead()
                        .forEach(path -> files.add(checked.stage().folder() + path));
            }
        }
        return files;
    }

    /** What this suite has read, or what another would that plays the same tests. It differs after a save that matters. */
    public Object contents(TestSuite reader) {
        var contents = new ArrayList<@Nullable Object>(reader.project.files());
        for (Setting setting : List.copyOf(settings.keySet())) {
            Checked checked = reader.check(setting);
            contents.add(
                    checked.scenario() == null
                            ? checked.fault()
                            : checked.scenario().bundle());
        }
        return contents;
    }
}
