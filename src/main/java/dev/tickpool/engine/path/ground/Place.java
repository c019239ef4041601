package dev.tickpool.engine.path.ground;

/** A point of the ground. */
public record Place(double x, double y) {
    public double distanceTo(Place other) {
        return distanceTo(other.x, other.y);
    }

    public double distanceTo(double otherX, double otherY) {
        return length(otherX - x, otherY - y);
    }

    /** The point that is this far in the direction of another. */
    public Place toward(Place other, double distance) {
        double share = distance / distanceTo(other);
        return new Place(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
