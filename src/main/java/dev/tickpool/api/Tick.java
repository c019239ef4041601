package dev.tickpool.api;

/** When an actor ticks. Only Tickpool implements it. */
public interface Tick {
    TickGroup group();

    void setGroup(TickGroup group);

    /** Its group once its prerequisites have had their say. */
    TickGroup actualGroup();

    /** In seconds; 0 is every tick. */
    double interval();

    void setInterval(double seconds);

    boolean enabled();

    void setEnabled(boolean enabled);

    /** Makes this actor tick after that one. */
    void addPrerequisite(Actor actor);

    void removePrerequisite(Actor actor);
}
