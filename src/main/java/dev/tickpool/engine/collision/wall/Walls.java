package dev.tickpool.engine.collision.wall;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.body.RowSet;
import dev.tickpool.engine.collision.contact.Contacts;
import dev.tickpool.engine.error.Fuse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Keeps actors out of those that block them, by bending the move that they are about to make. A type's paths are
 * settled after those of its blockers, so that it meets them where they really go.
 */
public final class Walls {
    /** @param crowd the types that it blocks and that block it, directly or not, with itself; empty if there are none */
    private record Blocked(List<ActorType> by, List<ActorType> crowd, Blockers blockers) {}

    private final Types types;
    private final WallContext context;
    private final BlockedMove lone;

    /** As many as the largest crowd has needed. */
    private final List<BlockedMove> moves = new ArrayList<>();

    /** In order of name. */
    private final Map<ActorType, Blocked> blocked = new LinkedHashMap<>();

    private final Set<ActorType> begun = new HashSet<>();
    private int version;

    public Walls(Types types, Contacts contacts, AttachedActors attached, Fuse fuse, int tickRate) {
        this.types = types;
        context = new WallContext(contacts, attached, fuse, tickRate);
        lone = new BlockedMove(context);
    }

    public void bendMoves() {
        if (version != types.channelsVersion()) {
            matchChannels();
        }
        context.squeezed.clear();
        if (!blocked.isEmpty()) {
            context.move++;
            begun.clear();
            blocked.keySet().forEach(this::settle);
        }
    }

    /** Whether the last move has left it inside a blocker, for want of a free place. */
    public boolean isSqueezed(Actor actor) {
        return actor.active() && context.squeezed.contains(actor.id());
    }

    private void settle(ActorType type) {
        if (!begun.add(type)) {
            return;
        }
        Blocked own = blocked.get(type);
        List<ActorType> together = own == null || own.crowd.isEmpty() ? List.of(type) : own.crowd;
        begun.addAll(together);
        for (ActorType each : together) {
            context.attached.parentsOf(each).forEach(this::settle);
            if (own != null) {
                requireNonNull(blocked.get(each)).by.forEach(this::settle);
            }
        }
        if (own != null && !own.crowd.isEmpty()) {
            moveTogether(own.crowd);
        } else if (own != null && type.activeCount() > 0 && own.blockers.load(type, own.by, own.crowd)) {
            moveEach(type, own.blockers);
            context.attached.follow(type);
        }
    }

    private void moveEach(ActorType type, Blockers blockers) {
        RowSet rows = type.bodies().active();
        for (int from = rows.next(0), to; from >= 0; from = rows.next(to)) {
            to = rows.endOfRun(from);
            for (int row = from; row < to; row++) {
                if (blockers.anyNear(type.bodies(), row, type.reach())
                        && type.actorAt(row).collisionEnabled()) {
                    lone.make(type.actorAt(row), blockers);
                }
            }
        }
    }

    private void moveTogether(List<ActorType> crowd) {
        var actors = new ArrayList<Actor>();
        for (ActorType type : crowd) {
            Blocked own = requireNonNull(blocked.get(type));
            if (type.activeCount() > 0) {
                own.blockers.load(type, own.by, crowd);
                type.roster().forEach(actors::add);
            }
        }
        actors.removeIf(actor -> !actor.collisionEnabled() || actor.blockedBy().isEmpty());
        if (actors.isEmpty()) {
            return;
        }
        actors.sort(Comparator.comparingLong(Actor::id));
        for (int i = 0; i < actors.size(); i++) {
            if (i == moves.size()) {
                moves.add(new BlockedMove(context));
            }
            moves.get(i)
                    .begin(
                            actors.get(i),
                            requireNonNull(blocked.get(actors.get(i).type())).blockers);
        }
        new Crowd(moves.subList(0, actors.size())).move();
        crowd.forEach(context.attached::follow);
    }

    private void matchChannels() {
        version = types.channelsVersion();
        blocked.clear();
        for (ActorType type : types.all()) {
            if (type.mayBeBlocked()) {
                List<ActorType> by =
                        types.all().stream().filter(type::mayBeBlockedBy).toList();
                blocked.put(type, new Blocked(by, List.of(), new Blockers()));
            }
        }
        var reach = new HashMap<ActorType, Set<ActorType>>();
        blocked.keySet().forEach(type -> reach.put(type, blockersBehind(type)));
        blocked.replaceAll((type, own) -> new Blocked(
                own.by,
                blocked.keySet().stream()
                        .filter(other -> requireNonNull(reach.get(type)).contains(other)
                                && requireNonNull(reach.get(other)).contains(type))
                        .toList(),
                own.blockers));
    }

    /** All that a chain of blockers leads to. */
    private Set<ActorType> blockersBehind(ActorType from) {
        var seen = new HashSet<ActorType>();
        var open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            Blocked next = blocked.get(open.pop());
            if (next != null) {
                next.by.stream().filter(seen::add).forEach(open::add);
            }
        }
        return seen;
    }
}
