package dev.tickpool.play;

import java.util.ArrayList;
import java.util.List;

/** Several plays, tick beside tick. Closing it closes them all. */
public final class Lockstep implements AutoCloseable {
    private final List<Play> plays = new ArrayList<>();

    public Play add(Play play) {
        plays.add(play);
        return play;
    }

    /** Plays the next tick of each that is not over, starting with tick 0. False if all are over. */
    public boolean advance() {
        List<Play> going = plays.stream().filter(play -> !play.isOver()).toList();
        going.forEach(Play::next);
        return !going.isEmpty();
    }

    @Override
    public void close() {
        plays.forEach(Play::close);
    }
}
