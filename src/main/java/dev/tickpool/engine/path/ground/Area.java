package dev.tickpool.engine.path.ground;

/** An axis-aligned rectangle, which may be endless. */
public record Area(double left, double bottom, double right, double top) {
    public static final Area NOWHERE = around(0, 0, Double.NEGATIVE_INFINITY);
    public static final Area EVERYWHERE = around(0, 0, Double.POSITIVE_INFINITY);

    public static Area around(double x, double y, double reach) {
        return new Area(x - reach, y - reach, x + reach, y + reach);
    }

    /** The least that holds both points, with a border. */
    public static Area between(double ax, double ay, double bx, double by, double border) {
        return new Area(
                Math.min(ax, bx) - border,
                Math.min(ay, by) - border,
                Math.max(ax, bx) + border,
                Math.max(ay, by) + border);
    }

    /** The least that holds both. */
    public Area with(Area other) {
        return new Area(
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }

    /** The part that is also in another, which it must meet. */
    Area within(Area other) {
        return new Area(
                Math.max(left, other.left),
                Math.max(bottom, other.bottom),
                Math.min(right, other.right),
                Math.min(top, other.top));
    }

    public Area grown(double border) {
        return between(left, bottom, right, top, border);
    }

    public boolean holds(Place place) {
        return distanceTo(place.x(), place.y()) == 0;
    }

    public boolean meets(Area other) {
        return left <= other.right && other.left <= right && bottom <= other.top && other.bottom <= top;
    }

    /** 0 for a point inside. */
    public double distanceTo(double x, double y) {
        double dx = x < left ? left - x : x > right ? x - right : 0;
        double dy = y < bottom ? bottom - y : y > top ? y - top : 0;
        return Place.length(dx, dy);
    }

    /** How far its furthest corner is from the point. */
    public double furthestFrom(double x, double y) {
        return Place.length(Math.max(x - left, right - x), Math.max(y - bottom, top - y));
    }
}
