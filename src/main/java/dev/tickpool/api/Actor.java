package dev.tickpool.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An actor as Java code sees it. Like a script's reference, it follows the slot: keep the {@link #id} to follow one
 * life. Only Tickpool implements it, and it may be used only inside hooks.
 */
public interface Actor extends Point {
    World world();

    long id();

    @Nullable
    String name();

    String type();

    boolean active();

    /** -1 for a type that is not poolable. */
    int poolIndex();

    /** The actor from whose pool it came, while that one lives. */
    @Nullable
    Actor owner();

    @Override
    double x();

    @Override
    double y();

    @Override
    double z();

    /** A jump, which collisions do not sweep. */
    void setPosition(double x, double y, double z);

    double vx();

    double vy();

    double vz();

    void setVelocity(double vx, double vy, double vz);

    /** In degrees, counter-clockwise from +x. */
    double angle();

    /** Turns the velocity too. */
    void setAngle(double degrees);

    double speed();

    /** Scales the velocity, or from rest goes along the angle. */
    void setSpeed(double speed);

    /** Added to the speed each second, for the rest of this life. */
    void setAcceleration(double acceleration);

    /** Infinity for no cap. */
    void setMaxSpeed(double maxSpeed);

    /** In degrees a second. */
    void setTurnRate(double turnRate);

    /** In seconds, as last set; 0 is for ever. */
    double lifeSpan();

    void setLifeSpan(double seconds);

    boolean collisionEnabled();

    void setCollisionEnabled(boolean enabled);

    /** The channel that its collider is on; null if it has no collider. */
    @Nullable
    String channel();

    /** For the rest of this life. Like {@link #setHits} and {@link #setBlockedBy}, it needs a collider. */
    void setChannel(String channel);

    /** The channels that it is tested against, unmodifiable. */
    List<String> hits();

    void setHits(List<String> channels);

    /** The channels that it cannot pass through, unmodifiable. */
    List<String> blockedBy();

    /** An attached actor cannot be given any. */
    void setBlockedBy(List<String> channels);

    /** Whether the last move has left it inside a blocker, for want of a free place. */
    boolean squeezed();

    /** A field that its type declares: null, a Boolean, a Number, a String, or a List or Map of those. */
    @Nullable
    Object field(String name);

    void setField(String name, @Nullable Object value);

    /** In degrees, in (-180, 180]. */
    double angleTo(Actor other);

    double distanceTo(Actor other);

    Tick tick();

    /** One of its owner pools. */
    Pool pool(String name);

    /** A timer, which ends with this life at the latest. */
    Timer after(double seconds, Runnable call);

    Timer every(double seconds, Runnable call);

    /** Returns it to its pool. */
    void release();
}
