package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.body.RowSet;
import dev.tickpool.engine.collision.contact.Contacts;
import dev.tickpool.engine.error.Fuse;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Keeps actors out of those that block them, by bending the move that they are about to make. A type's paths are
 * settled after those of its blockers, so that it meets them where they really go.
 */
public final class Walls {
    /** @param peers those of its blockers that it blocks in turn, directly or not; it may be one itself */
    private record Blocked(List<ActorType> by, Set<ActorType> peers) {}

    private final Types types;
    private final AttachedActors attached;
    private final Blockers blockers = new Blockers();
    private final BlockedMove blockedMove;
    /** In order of name. */
    private final Map<ActorType, Blocked> blocked = new LinkedHashMap<>();

    private final Set<ActorType> begun = new HashSet<>();
    private final Set<ActorType> settled = new HashSet<>();
    private int version;

    public Walls(Types types, Contacts contacts, AttachedActors attached, Fuse fuse, int tickRate) {
        this.types = types;
        this.attached = attached;
        blockedMove = new BlockedMove(contacts, blockers, attached, fuse, tickRate);
    }

    public void bendMoves() {
        if (version != types.channelsVersion()) {
            matchChannels();
        }
        if (!blocked.isEmpty()) {
            begun.clear();
            settled.clear();
            blocked.keySet().forEach(this::settle);
        }
    }

    private void settle(ActorType type) {
        if (!begun.add(type)) {
            return;
        }
        attached.parentsOf(type).forEach(this::settle);
        Blocked own = blocked.get(type);
        if (own != null) {
            own.by.forEach(this::settle);
            if (type.activeCount() > 0 && blockers.load(type, own.by, own.peers, settled)) {
                if (own.peers.contains(type)) {
                    takeTurns(type);
                } else {
                    moveEach(type);
                }
                attached.follow(type);
            }
        }
        settled.add(type);
    }

    private void moveEach(ActorType type) {
        RowSet rows = type.bodies().active();
        for (int from = rows.next(0), to; from >= 0; from = rows.next(to)) {
            to = rows.endOfRun(from);
            for (int row = from; row < to; row++) {
                if (blockers.anyNear(type.bodies(), row, type.reach())
                        && type.actorAt(row).collisionEnabled()) {
                    blockedMove.make(type.actorAt(row));
                }
            }
        }
    }

    private void takeTurns(ActorType type) {
        type.roster().forEach(actor -> {
            if (actor.collisionEnabled()) {
                blockedMove.make(actor);
                blockers.moved(actor);
            }
        });
    }

    private void matchChannels() {
        version = types.channelsVersion();
        blocked.clear();
        for (ActorType type : types.all()) {
            if (type.mayBeBlocked()) {
                blocked.put(
                        type,
                        new Blocked(
                                types.all().stream()
                                        .filter(type::mayBeBlockedBy)
                                        .toList(),
                                Set.of()));
            }
        }
        blocked.replaceAll((type, own) -> new Blocked(
                own.by, own.by.stream().filter(other -> waitsFor(other, type)).collect(Collectors.toSet())));
    }

    /** Whether a chain of blockers leads from the first to the second. */
    private boolean waitsFor(ActorType from, ActorType to) {
        var seen = new HashSet<ActorType>();
        var open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty() && !seen.contains(to)) {
            Blocked next = blocked.get(open.pop());
            if (next != null) {
                next.by.stream().filter(seen::add).forEach(open::add);
            }
        }
        return seen.contains(to);
    }
}
