package dev.tickpool.engine.bean;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.motion.Headings;
import dev.tickpool.engine.timer.Timer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An actor, as beans see it. The slot of a type that is not poolable can be destroyed under a view that was kept; the
 * view then tells only its id, its type and that it has ended.
 *
 * @param part whose tick function {@link #tick} is: a component that is a bean gets its own
 */
record BeanActor(BeanWorld world, Actor actor, int part) implements dev.tickpool.api.Actor {
    @Override
    public long id() {
        return actor.id();
    }

    @Override
    public @Nullable String name() {
        return actor.name();
    }

    @Override
    public boolean active() {
        return actor.active();
    }

    @Override
    public int poolIndex() {
        return actor.poolIndex();
    }

    @Override
    public double x() {
        return present().x();
    }

    @Override
    public double y() {
        return present().y();
    }

    @Override
    public double z() {
        return present().z();
    }

    @Override
    public double vx() {
        return present().vx();
    }

    @Override
    public double vy() {
        return present().vy();
    }

    @Override
    public double vz() {
        return present().vz();
    }

    @Override
    public double angle() {
        return present().angle();
    }

    @Override
    public double speed() {
        return present().speed();
    }

    @Override
    public boolean collisionEnabled() {
        return actor.collisionEnabled();
    }

    @Override
    public String type() {
        return actor.type().name();
    }

    @Override
    public @Nullable BeanActor owner() {
        return destroyed() ? null : world.viewOrNull(world.engine.pools().ownerOf(actor));
    }

    @Override
    public void setPosition(double x, double y, double z) {
        world.engine.movement().place(present(), x, y, z);
    }

    @Override
    public void setVelocity(double vx, double vy, double vz) {
        Headings.setVelocity(present(), vx, vy, vz);
    }

    @Override
    public void setAngle(double degrees) {
        world.engine.movement().face(present(), degrees);
    }

    @Override
    public void setSpeed(double speed) {
        Headings.setSpeed(present(), speed);
    }

    @Override
    public void setAcceleration(double acceleration) {
        world.engine.movement().steer(present(), acceleration, null, null);
    }

    @Override
    public void setMaxSpeed(double maxSpeed) {
        world.engine.movement().steer(present(), null, maxSpeed, null);
    }

    @Override
    public void setTurnRate(double turnRate) {
        world.engine.movement().steer(present(), null, null, turnRate);
    }

    @Override
    public double lifeSpan() {
        return world.engine.lifeSpans().of(present());
    }

    @Override
    public void setLifeSpan(double seconds) {
        world.engine.lifeSpans().set(present(), seconds);
    }

    @Override
    public void setCollisionEnabled(boolean enabled) {
        world.engine.collisions().setEnabled(present(), enabled);
    }

    @Override
    public @Nullable String channel() {
        return present().channel();
    }

    @Override
    public void setChannel(String channel) {
        present().setChannel(channel);
    }

    @Override
    public List<String> hits() {
        return present().hits();
    }

    @Override
    public void setHits(List<String> channels) {
        present().setHits(channels);
    }

    @Override
    public List<String> blockedBy() {
        return present().blockedBy();
    }

    @Override
    public boolean squeezed() {
        return world.engine.collisions().isSqueezed(present());
    }

    @Override
    public void setBlockedBy(List<String> channels) {
        world.engine.movement().setBlockedBy(present(), channels);
    }

    @Override
    public @Nullable Object field(String name) {
        actor.type().requireField(name);
        return actor.type().mirror().field(present(), name);
    }

    @Override
    public void setField(String name, @Nullable Object value) {
        actor.type().requireField(name);
        actor.type().mirror().setField(present(), name, value);
    }

    @Override
    public double angleTo(dev.tickpool.api.Actor other) {
        return Headings.angleTo(present(), other.x(), other.y());
    }

    @Override
    public double distanceTo(dev.tickpool.api.Actor other) {
        double dx = other.x() - x();
        double dy = other.y() - y();
        double dz = other.z() - z();
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    @Override
    public BeanTick tick() {
        return new BeanTick(world.engine.scheduler(), present(), part);
    }

    @Override
    public BeanPool pool(String name) {
        return new BeanPool(world, world.engine.pools().ownedBy(present(), name));
    }

    @Override
    public BeanTimer after(double seconds, Runnable call) {
        return view(world.engine.timers().after(actor, seconds, () -> world.guard(call)));
    }

    @Override
    public BeanTimer every(double seconds, Runnable call) {
        return view(world.engine.timers().every(actor, seconds, () -> world.guard(call)));
    }

    @Override
    public void release() {
        if (!destroyed()) {
            world.engine.lives().release(actor);
        }
    }

    private BeanTimer view(Timer timer) {
        return new BeanTimer(world.engine.timers(), timer);
    }

    private boolean destroyed() {
        return actor.destroyed();
    }

    private Actor present() {
        if (destroyed()) {
            throw Refusal.invalid("this " + type() + " has been destroyed: check active() first, or keep its id");
        }
        return actor;
    }
}
