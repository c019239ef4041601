package dev.tickpool.engine.motion;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.body.BentPath;
import dev.tickpool.engine.body.RowSet;
import dev.tickpool.engine.collision.wall.AttachedActors;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Actors that keep an offset from a parent. A child's own velocity moves its offset. */
final class Attachments implements AttachedActors {
    /** In spawn order, which puts each parent before its children. */
    private final Set<Link> links = new LinkedHashSet<>();

    private final ByActor<Link> toParent = new ByActor<>();
    private final ByActor<Set<Link>> toChildren = new ByActor<>();
    private final Map<ActorType, Set<ActorType>> parentTypes = new HashMap<>();
    private final BentPath scratch = new BentPath();

    /** The child's position is taken for its offset. */
    void attach(Actor child, Actor parent, boolean turning) {
        if (turning) {
            parent.type().bodies().turns().track();
        }
        var link = new Link(child, parent, turning);
        parentTypes.computeIfAbsent(child.type(), _ -> new LinkedHashSet<>()).add(parent.type());
        links.add(link);
        toParent.put(child, link);
        Set<Link> siblings = toChildren.get(parent);
        if (siblings == null) {
            siblings = new LinkedHashSet<>();
            toChildren.put(parent, siblings);
        }
        siblings.add(link);
        child.type().watch();
        parent.type().watch();
        link.follow();
    }

    void detach(Actor child) {
        Link link = toParent.remove(child);
        if (link != null) {
            links.remove(link);
            Objects.requireNonNull(toChildren.get(link.parent)).remove(link);
        }
    }

    @Nullable
    Actor parentOf(Actor child) {
        Link link = toParent.get(child);
        return link == null ? null : link.parent;
    }

    @Nullable
    Actor firstChild(Actor actor) {
        Set<Link> children = toChildren.get(actor);
        return children == null || children.isEmpty()
                ? null
                : children.iterator().next().child;
    }

    /** Its children, theirs and so on, each after its parent. */
    private List<Actor> descendants(Actor actor) {
        Set<Link> children = toChildren.get(actor);
        if (children == null || children.isEmpty()) {
            return List.of();
        }
        var found = new ArrayList<Actor>();
        children.forEach(link -> found.add(link.child));
        for (int i = 0; i < found.size(); i++) {
            Set<Link> more = toChildren.get(found.get(i));
            if (more != null) {
                more.forEach(link -> found.add(link.child));
            }
        }
        return found;
    }

    /** Takes in a position that was set by hand, and brings the descendants along. */
    void placed(Actor actor, Consumer<Actor> moved) {
        Link own = toParent.get(actor);
        if (own != null) {
            own.measure();
        }
        bringAlong(actor, moved);
    }

    /** Takes in an angle that was set by hand, for the children that turn with it. */
    void faced(Actor actor, Consumer<Actor> moved) {
        Set<Link> children = toChildren.get(actor);
        if (children != null) {
            children.forEach(link -> catchUp(link, moved));
        }
    }

    void planSteps(int tickRate) {
        if (links.isEmpty()) {
            return;
        }
        for (Link link : links) {
            // A BulletML pattern assigns its actor's angle without a word to anyone.
            catchUp(link, _ -> {});
            link.advance(tickRate);
            link.plan(scratch);
        }
    }

    @Override
    public Collection<ActorType> parentsOf(ActorType type) {
        return parentTypes.getOrDefault(type, Set.of());
    }

    @Override
    public boolean carries(Actor actor, Actor rider) {
        Link link = toParent.get(rider);
        while (link != null && link.parent != actor) {
            link = toParent.get(link.parent);
        }
        return link != null;
    }

    @Override
    public void follow(ActorType type) {
        RowSet bent = type.bodies().paths().rows();
        for (int row = links.isEmpty() ? -1 : bent.next(0); row >= 0; row = bent.next(row + 1)) {
            for (Actor descendant : descendants(type.actorAt(row))) {
                Objects.requireNonNull(toParent.get(descendant)).plan(scratch);
            }
        }
    }

    private void catchUp(Link link, Consumer<Actor> moved) {
        if (link.lagsAJump()) {
            link.follow();
            moved.accept(link.child);
            bringAlong(link.child, moved);
        }
    }

    private void bringAlong(Actor actor, Consumer<Actor> moved) {
        for (Actor descendant : descendants(actor)) {
            Objects.requireNonNull(toParent.get(descendant)).follow();
            moved.accept(descendant);
        }
    }
}
