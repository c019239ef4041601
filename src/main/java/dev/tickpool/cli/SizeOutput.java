package dev.tickpool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.tickpool.text.Amendment;
import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import dev.tickpool.text.Percent;
import dev.tickpool.tool.size.SizeReport;
import dev.tickpool.tool.size.SizeReport.Pool;
import dev.tickpool.tool.size.SizeTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for {@code size}: what to do with the sizes, besides reporting them. All that it says goes to standard error. */
final class SizeOutput {

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Writes the sizes: .csv for an Unreal DataTable, .json for Unity's JsonUtility.")
    private @Nullable Path out;

    @Option(names = "--write", description = "Puts the sizes into the scenario file.")
    private boolean write;

    @Option(names = "--force", description = "Also writes sizes that are in doubt.")
    private boolean force;

    @Option(names = "--check", description = "Exits with 1 if a configured size is too small, or a pool leaks actors.")
    private boolean check;

    /** Refuses, before any run, what could not be done after it. The first input is the file that was named. */
    void check(List<Path> inputs, Terminal terminal) {

        if (write && check) {
            throw new InputError("--check judges the sizes that --write replaces; give one of them");
        }
        if (force && !write && out == null) {
            throw new InputError("--force needs --write or --out");
        }
        if (out != null && !is(out, "csv") && !is(out, "json")) {
            throw new InputError("--out " + out + ": name a .csv file for Unreal, or a .json file for Unity");
        }
        if (out != null) {
            OutputFile.check("--out", out, inputs, terminal.caller());
        }
        if (write && is(inputs.getFirst(), "xml")) {
            throw new InputError("--write needs a scenario, since a pattern has no sizes in it; --out writes a table");
        }
        if (write) {
            OutputFile.check("--write", inputs.getFirst(), List.of(), terminal.caller());
        }
    }

    /**
     * Gives whether all that was asked for was done, or holds.
     *
     * @param overrides by which the fight that was measured differs from the one in the scenario's file
     */
    boolean deliver(SizeReport report, Path scenario, List<String> overrides, Terminal terminal) throws IOException {
        Collection<Pool> pools = report.pools().values();
        pools.stream()
                .map(Pool::headroom)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(headroom -> terminal.say(pools.stream()
                        .map(pool -> pool.name() + " " + pool.suggested())
                        .collect(joining(", ", "With " + Percent.text(headroom.doubleValue()) + " headroom: ", "."))));
        String failures = report.errors().isEmpty() ? null : "the seeds that failed";
        String otherFight = overrides.isEmpty()
                ? failures
                : "being measured with " + String.join(", ", overrides) + ", which " + scenario + " does not have";
        boolean exported = out == null || export(pools, failures, out, terminal);
        boolean written = !write || amend(pools, otherFight, scenario, terminal);
        return (!check || allHold(pools, terminal)) && exported && written;
    }

    /** A game looks up every row, so a table is written whole or not at all. */
    private boolean export(Collection<Pool> pools, @Nullable String doubt, Path file, Terminal terminal) {
        long withheld =
                pools.stream().filter(pool -> !mayWrite(pool, doubt, terminal)).count();
        if (withheld > 0 || pools.isEmpty()) {
            terminal.warn(file + " was not written" + (pools.isEmpty() ? ", since there is no pool" : ""));
            return false;
        }
        var table = new SizeTable(pools);
        String text = is(file, "csv") ? table.forUnreal() : table.forUnity();
        OutputFile.write(file, terminal.caller(), bytes -> bytes.write(text.getBytes(UTF_8)));
        for (Pool pool : pools) {
            String name = pool.name();
            if (is(file, "csv") && !SizeTable.rowName(name).equals(name)) {
                terminal.warn("Unreal will call the row of '" + name + "' " + SizeTable.rowName(name));
            }
        }
        terminal.say("The sizes are in " + file + ".");
        return true;
    }

    private boolean amend(Collection<Pool> pools, @Nullable String doubt, Path file, Terminal terminal)
            throws IOException {
        var scenario = new Amendment(Files.readAllBytes(terminal.file(file)), file.toString());
        // A pool may be declared in a base. That is left alone, since other files may extend it: this one overrides it.
        Node withBases = ScenarioOptions.load(file, terminal.caller()).draft().document();
        var changes = new ArrayList<String>();
        boolean all = true;
        for (Pool pool : pools) {
            String name = pool.name();
            int dot = pool.perOwner() ? name.lastIndexOf('.') : -1;
            var steps = new ArrayList<>(dot < 0 ? List.<String>of() : List.of("types", name.substring(0, dot)));
            steps.addAll(List.of("pools", name.substring(dot + 1)));
            Node declared = new KeyPath(List.copyOf(steps)).get(withBases);
            steps.add("size");
            long was = declared.get("size").or(0L, node -> node.whole(0, Integer.MAX_VALUE));
            if (pool.fixed() || (declared.present() ? was == pool.suggested() : !pool.needsMore())) {
                continue;
            }
            String obstacle = obstacle(declared, pool, file);
            if (obstacle == null && !mayWrite(pool, doubt, terminal)) {
                all = false;
            } else if (obstacle == null && scenario.set(new KeyPath(steps), pool.suggested())) {
                changes.add(name + " " + was + " -> " + pool.suggested());
            } else {
                terminal.warn(name + ": set its size to " + pool.suggested() + " yourself, since "
                        + Objects.requireNonNullElse(obstacle, "the file shares that value, as through an alias"));
                all = false;
            }
        }
        if (!changes.isEmpty()) {
            OutputFile.write(file, terminal.caller(), bytes -> bytes.write(scenario.bytes()));
        }
        terminal.say(file + (changes.isEmpty() ? " is unchanged." : ": " + String.join(", ", changes) + "."));
        return all;
    }

    private static @Nullable String obstacle(Node declared, Pool pool, Path file) {
        if (!declared.present()) {
            return "it is not declared in " + file;
        }
        Node most = declared.get("maxSize");
        return most.present() && most.number() < pool.suggested() ? "that is above its maxSize" : null;
    }

    /** @param doubt what puts all the sizes in doubt, if anything does */
    private boolean mayWrite(Pool pool, @Nullable String doubt, Terminal terminal) {
        String cause = pool.findings().isEmpty()
                ? doubt
                : "its finding " + pool.findings().getFirst().kind().word();
        if (cause != null) {
            terminal.warn(pool.name() + ": a size of " + pool.suggested() + " is put in doubt by " + cause
                    + (force ? "" : "; --force writes it all the same"));
        }
        return cause == null || force;
    }

    private static boolean allHold(Collection<Pool> pools, Terminal terminal) {
        List<Pool> failing =
                pools.stream().filter(pool -> pool.leaks() || pool.needsMore()).toList();
        for (Pool pool : failing) {
            terminal.say("check failed: " + pool.name()
                    + (pool.leaks() || pool.configured() == null
                            ? " leaks"
                            : " has a size of " + pool.configured().size() + ", and should have " + pool.suggested()));
        }
        return failing.isEmpty();
    }

    private static boolean is(Path file, String extension) {
        return FilenameUtils.getExtension(file.toString()).equalsIgnoreCase(extension);
    }
}
