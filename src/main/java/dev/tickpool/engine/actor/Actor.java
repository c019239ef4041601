package dev.tickpool.engine.actor;

import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A slot, and the life that is in it or was last in it. */
public final class Actor {
    private final ActorType type;
    private final int handle;
    private final int row;
    private final int poolIndex;
    private long id;
    private long spawnTick;
    private boolean active;
    private boolean collisionEnabled = true;
    private @Nullable String name;
    private @Nullable Shape resized;
    private @Nullable Channels channels;
    private OwnTime ownTime = OwnTime.WORLD;
    int holds;
    boolean destroyed;

    Actor(ActorType type, int handle, int row, int poolIndex) {
        this.type = type;
        this.handle = handle;
        this.row = row;
        this.poolIndex = poolIndex;
        channels = type.channels();
    }

    public ActorType type() {
        return type;
    }

    /** A small number that no other slot of the world has, by which scripts and side tables know this one. */
    public int handle() {
        return handle;
    }

    /** Its place in its type's {@link BodyColumns}. */
    public int row() {
        return row;
    }

    /** -1 for a type that is not poolable. */
    public int poolIndex() {
        return poolIndex;
    }

    /** 0 before the first life. */
    public long id() {
        return id;
    }

    public long spawnTick() {
        return spawnTick;
    }

    public boolean active() {
        return active;
    }

    /** Whether its handle and its row have been given up. */
    public boolean destroyed() {
        return destroyed;
    }

    /** Whether the life with this id is still going on. */
    public boolean lives(long lifeId) {
        return active && id == lifeId;
    }

    public @Nullable String name() {
        return name;
    }

    /** Its name, or else its id. */
    public String label() {
        return name != null ? name : Long.toString(id);
    }

    public double x() {
        return type.bodies().x().position().get(row);
    }

    public double y() {
        return type.bodies().y().position().get(row);
    }

    public double z() {
        return type.bodies().flat() ? 0 : type.bodies().z().position().get(row);
    }

    public double vx() {
        return type.bodies().x().velocity().get(row);
    }

    public double vy() {
        return type.bodies().y().velocity().get(row);
    }

    public double vz() {
        return type.bodies().flat() ? 0 : type.bodies().z().velocity().get(row);
    }

    public double angle() {
        return type.bodies().angle().get(row);
    }

    public double speed() {
        return Math.sqrt(vx() * vx() + vy() * vy() + vz() * vz());
    }

    /** Its collider as it is now. */
    public @Nullable Shape shape() {
        return resized != null ? resized : type.shape();
    }

    public void resize(Shape shape) {
        resized = shape;
        type.bodies().edited(row);
        type.makeRoomFor(shape);
    }

    /** As they are now; null without a collider. */
    public @Nullable Channels channels() {
        return channels;
    }

    /** Null without a collider. */
    public @Nullable String channel() {
        return channels == null ? null : channels.channel();
    }

    public List<String> hits() {
        return channels == null ? List.of() : channels.hits();
    }

    public List<String> blockedBy() {
        return channels == null ? List.of() : channels.blockedBy();
    }

    public boolean hits(Actor other) {
        return other.isOnAny(hits());
    }

    public boolean isBlockedBy(Actor other) {
        return other.isOnAny(blockedBy());
    }

    public boolean isOnAny(List<String> names) {
        return channels != null && names.contains(channels.channel());
    }

    public void setChannel(String channel) {
        change(requireChannels().withChannel(channel));
    }

    public void setHits(List<String> names) {
        change(requireChannels().withHits(names));
    }

    /** The list alone: {@code Movement.setBlockedBy} also refuses an attached actor. */
    public void assignBlockedBy(List<String> names) {
        change(requireChannels().withBlockedBy(names));
    }

    private Channels requireChannels() {
        if (channels == null) {
            throw Refusal.invalid(type.name() + " has no collider to give channels to");
        }
        return channels;
    }

    private void change(Channels changed) {
        if (!changed.equals(channels)) {
            type.usedChannels().include(changed);
            channels = changed;
            type.bodies().edited(row);
        }
    }

    public boolean collisionEnabled() {
        return collisionEnabled;
    }

    /** The flag alone: {@code Collisions.setEnabled} also drops the hits that are still to come. */
    public void flagCollisions(boolean enabled) {
        collisionEnabled = enabled;
        type.bodies().edited(row);
    }

    /** How fast its time runs beside the world's. It really moves by its velocity times this. */
    public double timeScale() {
        return ownTime.scale();
    }

    public OwnTime ownTime() {
        return ownTime;
    }

    /** The time alone: {@code TimeScales.set} also tells all that depends on it. */
    public void keepTime(OwnTime time) {
        ownTime = time;
    }

    public ScriptError.Culprit culprit() {
        return new ScriptError.Culprit(id, name, type.name());
    }

    /** Makes the slot look newly created. */
    public void forgetLastLife() {
        id = 0;
        ownTime = OwnTime.WORLD;
        type.bodies().life().set(row, 0);
        type.bodies().setPosition(row, 0, 0, 0);
        type.bodies().setVelocity(row, 0, 0, 0);
        type.bodies().setAngle(row, 0);
    }

    /** A name stays readable until the hooks of the return are over. */
    public void dropName() {
        name = null;
    }

    void begin(long newId, @Nullable String newName, long tick) {
        id = newId;
        name = newName;
        spawnTick = tick;
        active = true;
        ownTime = OwnTime.WORLD;
        collisionEnabled = true;
        resized = null;
        channels = type.channels();
        type.bodies().life().set(row, (double) newId);
        type.bodies().edited(row);
    }

    void end() {
        active = false;
        type.bodies().life().set(row, (double) -id);
        type.bodies().edited(row);
    }
}
