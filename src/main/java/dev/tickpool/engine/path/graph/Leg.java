package dev.tickpool.engine.path.graph;

/**
 * A straight, clear stretch that ends on an arc, along its tangent.
 *
 * @param leavesAt where on its own arc it starts, as {@link Arc#locate} gives it; 0 if it starts at a point
 * @param joinsAt the same for its end, which is at x, y
 */
record Leg(Turn to, double leavesAt, double joinsAt, double length, Heading heading, double x, double y) {}
