package dev.tickpool.api;

/** A place in the world. An {@link Actor} is one, and a query leaves out the actor that it starts from. */
public interface Point {
    double x();

    double y();

    double z();

    static Point of(double x, double y) {
        return of(x, y, 0);
    }

    static Point of(double x, double y, double z) {
        record Fixed(double x, double y, double z) implements Point {}
        return new Fixed(x, y, z);
    }
}
