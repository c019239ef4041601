package dev.tickpool.world.journal;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.InputError;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.view.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Gives a world the commands of a part of its journal, for as long as there is time. */
public final class Playback {
    /** The frames that lead up to a tick may hold about this many actors between them, and a frame counts as some. */
    private static final long MOST_DRAWN = 1_000_000;

    private static final int ACTORS_IN_A_BARE_FRAME = 50;

    /**
     * What to play.
     *
     * @param begun the first entry's command has been given already
     * @param checked stop at a hash that is not its entry's
     * @param drawnBefore make frames of the last ticks before this one; 0 for none
     */
    public record Part(List<Entry> entries, boolean begun, boolean checked, long drawnBefore) {}

    /** Where an entry led. */
    public record Mark(long tick, String hash) {
        public boolean fits(Entry entry) {
            return tick == entry.tick() && (entry.hash() == null || hash.equals(entry.hash()));
        }
    }

    /**
     * How far it came.
     *
     * @param marks one for each entry that is done
     * @param begun the command of the entry after those has been given
     */
    public record Progress(List<Mark> marks, boolean begun, List<Frame> frames) {}

    /** A command that was taken once is refused now. */
    public static final class Inapplicable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Inapplicable(long tick, RuntimeException refusal) {
            super(
                    "a command given at tick " + tick + " no longer applies: " + refusal.getMessage(),
                    null,
                    false,
                    false);
        }

        public String reason() {
            return String.valueOf(getMessage());
        }
    }

    private final Session session;
    private final Simulation world;
    private final Part part;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();

    public Playback(Session session, Part part) {
        this.session = session;
        this.part = part;
        world = session.simulation();
    }

    public Progress run(BooleanSupplier timeLeft) {
        for (Entry entry : part.entries()) {
            long from = world.tick();
            // A tick's frame has all the commands given at it, but not the input of the step that leaves it.
            if (entry.tick() > from) {
                draw();
            }
            if (!part.begun() || !marks.isEmpty()) {
                give(CommandFormat.read(entry.command()));
            }
            session.advance(entry.tick(), () -> {
                boolean goOn = world.tick() == from || timeLeft.getAsBoolean();
                if (goOn && world.tick() > from) {
                    draw();
                }
                return goOn;
            });
            if (world.tick() < entry.tick() && world.stopped() == null) {
                return new Progress(marks, true, frames);
            }
            var mark = new Mark(world.tick(), world.hash());
            marks.add(mark);
            if (mark.tick() < entry.tick() || (part.checked() && !mark.fits(entry)) || !timeLeft.getAsBoolean()) {
                break;
            }
        }
        return new Progress(marks, false, frames);
    }

    private void give(JournalCommand command) {
        try {
            switch (command) {
                case Edit<?> edit -> session.apply(edit);
                case JournalCommand.Step step -> session.setInput(step.input());
                case JournalCommand.Start _ -> throw new InputError("only the first command starts a world");
            }
        } catch (Refusal | InputError refusal) {
            throw new Inapplicable(world.tick(), refusal);
        }
    }

    private void draw() {
        long ticksLeft = part.drawnBefore() - world.tick();
        if (ticksLeft > 0
                && ticksLeft <= MOST_DRAWN / (world.active() + world.drawingsWeight() + ACTORS_IN_A_BARE_FRAME)) {
            frames.add(session.frame(Frame.Parts.PICTURE));
        }
    }
}
