package dev.tickpool.tool.kit;

import dev.tickpool.play.Rerun;
import dev.tickpool.play.Run;
import dev.tickpool.play.SourceLine;
import dev.tickpool.report.Block;
import dev.tickpool.report.Document;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** A scenario as a user gave it: its text with the overrides applied, and the commands that play it again. */
public final class ScenarioInput {
    /** A longer line is minified, and of no help. */
    private static final int LONGEST_EXCERPT = 240;

    private final Draft draft;
    private final Rerun rerun;
    private @Nullable Scenario checked;

    public ScenarioInput(Draft draft, Rerun rerun) {
        this.draft = draft;
        this.rerun = rerun;
    }

    public Draft draft() {
        return draft;
    }

    public Rerun rerun() {
        return rerun;
    }

    /** Throws an {@link InputError} for the first fault. */
    public Scenario checked() {
        checked = checked == null ? draft.check() : checked;
        return checked;
    }

    public Run run() {
        return Run.of(checked());
    }

    /** Applies values of {@code --set}. */
    public ScenarioInput with(List<String> assignments) {
        ScenarioInput changed = this;
        for (String assignment : assignments) {
            changed = new ScenarioInput(changed.draft.set(assignment), changed.rerun.with(assignment));
        }
        return changed;
    }

    /** Applies {@code --ticks}, if that is given. */
    public ScenarioInput endingAt(@Nullable Long ticks) {
        if (ticks != null && ticks < 0) {
            throw new InputError("--ticks must not be negative, but is " + ticks);
        }
        return ticks == null ? this : new ScenarioInput(draft.set("ticks", ticks), rerun.endingAt(ticks));
    }

    /** Applies {@code --seed}, if that is given. The commands that are made from it name their own. */
    public ScenarioInput withSeed(@Nullable Long seed) {
        return seed == null ? this : new ScenarioInput(draft.set("seed", seed), rerun);
    }

    /** As {@code params.ways=5} and {@code --ticks 60}. */
    public List<String> overrides() {
        return Stream.concat(
                        rerun.sets().stream(), Stream.ofNullable(rerun.ticks()).map(ticks -> "--ticks " + ticks))
                .toList();
    }

    /** Its own, or else its file's. */
    public String name() {
        Node name = draft.document().get("name");
        return name.isText() ? name.text() : FilenameUtils.getName(rerun.file());
    }

    /** An empty one, for that command to fill in. */
    public Document document(String command) {
        return new Document(command, name(), overrides());
    }

    /** The command that opens the viewer there. */
    public Block.Command viewer(String label, Block.Moment at) {
        Rerun shown = at.unlimitedPools() ? rerun.with("unlimitedPools=true") : rerun;
        return new Block.Command(label, shown.viewer(at.seed(), at.tick(), at.actor()), at);
    }

    /** Null for a line that cannot be shown, as of one of Tickpool's own modules. The column counts from 1, or is 0. */
    public Block.@Nullable Excerpt excerpt(SourceLine line, int column) {
        try {
            String file = checked().world().files().get(line.script());
            Node inline = KeyPath.parse(line.script()).get(draft.document());
            return (file != null ? file : inline.text())
                    .lines()
                    .skip(line.line() - 1L)
                    .findFirst()
                    .filter(text -> text.length() <= LONGEST_EXCERPT)
                    .map(text -> new Block.Excerpt(
                            file != null ? null : inline.place().toString(), line.line(), text, column))
                    .orElse(null);
        } catch (InputError _) {
            return null;
        }
    }
}
