package dev.tickpool.engine.collision.wall;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.collision.shape.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * One move of actors that block one another. They all move at once, and stop for whichever touch comes next. Those that
 * touch at one moment each respond to how the others were moving just before it, so spawn order decides nothing.
 */
final class Crowd {
    /** Once a room is full, so many more actors still look for a gap between the others. */
    private static final int MOST_LAST_TRIES = 32;

    private static final class Member {
        final BlockedMove move;
        final CrowdGrid.Entry entry;

        /** When it must next look around. */
        double wakesAt;

        long round;

        Member(BlockedMove move) {
            this.move = move;
            entry = new CrowdGrid.Entry(move.asPeer());
        }
    }

    /** It is void if its member has been given another time since. */
    private record Alarm(double time, long id, Member member) {
        static final Comparator<Alarm> ORDER =
                Comparator.comparingDouble(Alarm::time).thenComparingLong(Alarm::id);
    }

    private final List<Member> members;
    private final IdentityHashMap<BlockedMove, Member> byMove = new IdentityHashMap<>();
    private final CrowdGrid grid;
    private final PriorityQueue<Alarm> alarms = new PriorityQueue<>(Alarm.ORDER);
    private long rounds;

    /** Takes at least one move that has been begun, in spawn order. */
    Crowd(List<BlockedMove> moves) {
        double roots = 0;
        for (BlockedMove move : moves) {
            roots += Math.sqrt(2 * move.hull().extent()
                    + move.placeAt(1).minus(move.position()).length());
        }
        // A mean of roots, so that one huge member does not size the cells for all.
        double mean = roots / moves.size();
        grid = new CrowdGrid(Math.max(1e-3, 2 * mean * mean));
        members = moves.stream().map(Member::new).toList();
        for (Member member : members) {
            byMove.put(member.move, member);
            member.move.join(grid);
        }
    }

    void move() {
        spreadOut();
        play(new ArrayList<>(members), 0);
        while (!alarms.isEmpty()) {
            double time = alarms.element().time();
            var round = new ArrayList<Member>();
            while (!alarms.isEmpty() && alarms.element().time() == time) {
                Member member = alarms.remove().member();
                if (member.wakesAt == time) {
                    member.wakesAt = 1;
                    round.add(member);
                }
            }
            play(round, time);
        }
        play(new ArrayList<>(members), 1);
        members.forEach(member -> member.move.finish());
    }

    /** Those that have room keep their places, the older first. Only then do the others look for theirs. */
    private void spreadOut() {
        var displaced = new ArrayList<Member>();
        for (Member member : members) {
            if (member.move.clearance().isFree(member.move.position())) {
                file(member);
            } else {
                displaced.add(member);
            }
        }
        var heaps = new ArrayList<Spreading>();
        for (Member member : displaced) {
            member.move.jumpTo(placeFor(member.move, heaps));
            file(member);
        }
    }

    private @Nullable Vector placeFor(BlockedMove move, List<Spreading> heaps) {
        Clearance clearance = move.clearance();
        for (Spreading heap : heaps.reversed()) {
            if (heap.serves(move, clearance)) {
                Vector place = heap.nextPlace(clearance);
                return place != null || heap.misses++ >= MOST_LAST_TRIES
                        ? place
                        : Depenetration.freePlace(clearance, move.position());
            }
        }
        Vector nearby = Depenetration.freePlace(clearance, move.position());
        if (nearby != null) {
            return nearby;
        }
        heaps.add(new Spreading(move, 1024 + 16 * members.size()));
        return heaps.getLast().nextPlace(clearance);
    }

    /** Has these respond to what they touch at this time, together with the peers that they run into. */
    private void play(List<Member> round, double time) {
        rounds++;
        round.forEach(member -> member.round = rounds);
        for (int i = 0; i < round.size(); i++) {
            BlockedMove move = round.get(i).move;
            move.goTo(time);
            if (move.lookAround()) {
                file(round.get(i));
            }
            move.forEachClosingPeer(peer -> {
                Member other = requireNonNull(byMove.get(peer));
                if (other.round != rounds) {
                    other.round = rounds;
                    round.add(other);
                }
            });
        }
        var turned = new ArrayList<Member>();
        for (Member member : round) {
            if (member.move.deflect()) {
                turned.add(member);
                file(member);
            }
        }
        if (time < 1) {
            round.forEach(member -> wake(member, member.move.planLeg()));
            // One that follows another must hear that this has slowed down.
            turned.forEach(
                    member -> member.move.forEachClosingPeer(peer -> wake(requireNonNull(byMove.get(peer)), time)));
        }
    }

    private void wake(Member member, double time) {
        member.wakesAt = time;
        if (time < 1) {
            alarms.add(new Alarm(time, member.move.actor().id(), member));
        }
    }

    private void file(Member member) {
        grid.file(member.entry, member.move.position(), member.move.placeAt(1));
    }
}
