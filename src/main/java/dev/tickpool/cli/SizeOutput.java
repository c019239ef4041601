package dev.tickpool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.tickpool.job.size.Allotment;
import dev.tickpool.job.size.Share;
import dev.tickpool.job.size.SizeReport;
import dev.tickpool.job.size.SizeTable;
import dev.tickpool.text.Amendment;
import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for {@code size}: what to do with the sizes, besides reporting them. All that it says goes to standard error. */
final class SizeOutput {
    @Option(names = "--headroom", paramLabel = "SHARE", description = "Adds this much to each size, as in 20%%.")
    private @Nullable String headroom;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Writes the sizes: .csv for an Unreal DataTable, .json for Unity's JsonUtility.")
    private @Nullable Path out;

    @Option(names = "--write", description = "Puts the sizes into the scenario file.")
    private boolean write;

    @Option(names = "--force", description = "Also writes sizes that a finding puts in doubt.")
    private boolean force;

    @Option(names = "--check", description = "Exits with 1 if a configured size is too small, or a pool leaks.")
    private boolean check;

    /** Refuses, before any run, what could not be done after it. The first input is the file that was named. */
    void check(List<Path> inputs, Terminal terminal) {
        var _ = headroom();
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

    /** Gives whether all that was asked for was done, or holds. */
    boolean deliver(SizeReport report, Path scenario, Terminal terminal) throws IOException {
        List<Allotment> sizes = Allotment.of(report, headroom());
        terminal.out().flush();
        if (headroom != null && !sizes.isEmpty()) {
            say(
                    terminal,
                    sizes.stream()
                            .map(each -> each.pool().name() + " " + each.size())
                            .collect(joining(", ", "With " + headroom + " headroom: ", ".")));
        }
        boolean exported = out == null || export(sizes, out, terminal);
        boolean written = !write || amend(sizes, scenario, terminal);
        return (!check || allHold(sizes, terminal)) && exported && written;
    }

    private BigDecimal headroom() {
        return headroom == null ? BigDecimal.ZERO : Share.parse("--headroom", headroom);
    }

    /** A game looks up every row, so a table is written whole or not at all. */
    private boolean export(List<Allotment> sizes, Path file, Terminal terminal) {
        long withheld = sizes.stream().filter(size -> !mayWrite(size, terminal)).count();
        if (withheld > 0 || sizes.isEmpty()) {
            terminal.warn(file + " was not written" + (sizes.isEmpty() ? ", since there is no pool" : ""));
            return false;
        }
        var table = new SizeTable(sizes);
        String text = is(file, "csv") ? table.forUnreal() : table.forUnity();
        OutputFile.write(file, terminal.caller(), bytes -> bytes.write(text.getBytes(UTF_8)));
        for (Allotment size : sizes) {
            String name = size.pool().name();
            if (is(file, "csv") && !SizeTable.rowName(name).equals(name)) {
                terminal.warn("Unreal will call the row of '" + name + "' " + SizeTable.rowName(name));
            }
        }
        say(terminal, "The sizes are in " + file + ".");
        return true;
    }

    private boolean amend(List<Allotment> sizes, Path file, Terminal terminal) throws IOException {
        var scenario = new Amendment(Files.readAllBytes(terminal.file(file)), file.toString());
        var changes = new ArrayList<String>();
        boolean all = true;
        for (Allotment size : sizes) {
            String name = size.pool().name();
            int dot = size.pool().perOwner() ? name.lastIndexOf('.') : -1;
            var steps = new ArrayList<>(dot < 0 ? List.<String>of() : List.of("types", name.substring(0, dot)));
            steps.addAll(List.of("pools", name.substring(dot + 1)));
            Node declared = new KeyPath(List.copyOf(steps)).get(scenario.document());
            steps.add("size");
            long was = declared.get("size").or(0L, node -> node.whole(0, Integer.MAX_VALUE));
            if (size.pool().fixed() || (declared.present() ? was == size.size() : !size.exceedsConfigured())) {
                continue;
            }
            String obstacle = obstacle(declared, size, file);
            if (obstacle == null && !mayWrite(size, terminal)) {
                all = false;
            } else if (obstacle == null && scenario.set(new KeyPath(steps), size.size())) {
                changes.add(name + " " + was + " -> " + size.size());
            } else {
                terminal.warn(name + ": set its size to " + size.size() + " yourself, since "
                        + Objects.requireNonNullElse(obstacle, "the file shares that value, as through an alias"));
                all = false;
            }
        }
        if (!changes.isEmpty()) {
            OutputFile.write(file, terminal.caller(), bytes -> bytes.write(scenario.bytes()));
        }
        say(terminal, file + (changes.isEmpty() ? " is unchanged." : ": " + String.join(", ", changes) + "."));
        return all;
    }

    private static @Nullable String obstacle(Node declared, Allotment size, Path file) {
        if (!declared.present()) {
            return "it is not declared in " + file;
        }
        Node most = declared.get("maxSize");
        return most.present() && most.number() < size.size() ? "that is above its maxSize" : null;
    }

    private boolean mayWrite(Allotment size, Terminal terminal) {
        if (size.doubt() != null) {
            terminal.warn(size.pool().name() + ": a size of " + size.size() + " is put in doubt by " + size.doubt()
                    + (force ? "" : "; --force writes it all the same"));
        }
        return size.doubt() == null || force;
    }

    private static boolean allHold(List<Allotment> sizes, Terminal terminal) {
        var failing = sizes.stream()
                .filter(size -> size.leaks() || size.exceedsConfigured())
                .toList();
        for (Allotment size : failing) {
            say(
                    terminal,
                    "check failed: " + size.pool().name()
                            + (size.leaks()
                                    ? " leaks"
                                    : " has a size of "
                                            + Objects.requireNonNull(size.pool().configured())
                                                    .size() + ", and should have " + size.size()));
        }
        return failing.isEmpty();
    }

    private static boolean is(Path file, String extension) {
        return FilenameUtils.getExtension(file.toString()).equalsIgnoreCase(extension);
    }

    private static void say(Terminal terminal, String line) {
        terminal.err().println(Terminal.plain(line));
    }
}
