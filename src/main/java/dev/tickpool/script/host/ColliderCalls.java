package dev.tickpool.script.host;

import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Calls;
import org.jspecify.annotations.Nullable;

/** What scripts ask of an actor's collider. */
final class ColliderCalls implements Calls {
    private final Actors actors;

    ColliderCalls(Actors actors) {
        this.actors = actors;
    }

    public @Nullable String shape(int handle) {
        return switch (shapeOf(handle)) {
            case null -> null;
            case Shape.Sphere _ -> "sphere";
            case Shape.Box _ -> "box";
            case Shape.Capsule _ -> "capsule";
        };
    }

    public @Nullable String channel(int handle) {
        return actors.byHandle(handle).type().channel();
    }

    public double radius(int handle) {
        return switch (shapeOf(handle)) {
            case Shape.Sphere sphere -> sphere.radius();
            case Shape.Capsule capsule -> capsule.radius();
            case null, default -> 0;
        };
    }

    public void setRadius(int handle, double radius) {
        Shape resized = switch (shapeOf(handle)) {
            case Shape.Sphere _ -> new Shape.Sphere(radius);
            case Shape.Capsule capsule -> new Shape.Capsule(radius, capsule.length());
            case null, default -> throw lacks(handle, "radius");
        };
        actors.byHandle(handle).resize(resized);
    }

    public double length(int handle) {
        return shapeOf(handle) instanceof Shape.Capsule capsule ? capsule.length() : 0;
    }

    public void setLength(int handle, double length) {
        if (!(shapeOf(handle) instanceof Shape.Capsule capsule)) {
            throw lacks(handle, "length");
        }
        actors.byHandle(handle).resize(new Shape.Capsule(capsule.radius(), length));
    }

    public double halfExtent(int handle, int axis) {
        if (!(shapeOf(handle) instanceof Shape.Box box)) {
            return 0;
        }
        return axis == 0 ? box.halfX() : axis == 1 ? box.halfY() : box.halfZ();
    }

    public void setHalfExtents(int handle, double x, double y, double z) {
        if (!(shapeOf(handle) instanceof Shape.Box)) {
            throw lacks(handle, "halfExtents");
        }
        actors.byHandle(handle).resize(new Shape.Box(x, y, z));
    }

    private @Nullable Shape shapeOf(int handle) {
        return actors.byHandle(handle).shape();
    }

    private Refusal lacks(int handle, String size) {
        return Refusal.invalid("this collider is a " + shape(handle) + ", which has no " + size);
    }

    @Override
    public @Nullable Object call(String name, Arguments in) {
        return switch (name) {
            case "shape" -> shape(in.whole(0));
            case "channel" -> channel(in.whole(0));
            case "radius" -> radius(in.whole(0));
            case "length" -> length(in.whole(0));
            case "halfExtent" -> halfExtent(in.whole(0), in.whole(1));
            default -> perform(name, in);
        };
    }

    private @Nullable Object perform(String name, Arguments in) {
        switch (name) {
            case "setRadius" -> setRadius(in.whole(0), in.number(1));
            case "setLength" -> setLength(in.whole(0), in.number(1));
            case "setHalfExtents" -> setHalfExtents(in.whole(0), in.number(1), in.number(2), in.number(3));
            default -> throw new IllegalArgumentException(name);
        }
        return null;
    }
}
