package dev.tickpool.bulletml;

import dev.tickpool.bulletml.Amount.Base;
import dev.tickpool.bulletml.PatternCommand.Bullet;
import dev.tickpool.bulletml.PatternCommand.Fire;
import dev.tickpool.bulletml.PatternCommand.Reference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Actions that run one after another, with their own memory of the last shot and their own changes under way. */
final class ActionThread {
    private static final int MAX_COMMANDS_IN_A_FRAME = 1_000_000;
    private static final double DEFAULT_SPEED = 1;

    private final BulletPattern pattern;
    private final double rank;
    private final List<PatternCommand> actions;
    private final double[] inherited;
    private final ActionStack stack = new ActionStack();
    private final CourseChanges changes = new CourseChanges();

    private int actionsBegun;
    /**
     * The sum of its waits, and so the frame in which its next command is due. As in libbulletml, the frame between
     * two actions is not added, so the second one's first wait or change is a frame shorter.
     */
    private long due;

    /** NaN until there has been one, as is the speed. */
    private double lastDirection = Double.NaN;

    private double lastSpeed = Double.NaN;

    ActionThread(BulletPattern pattern, double rank, List<PatternCommand> actions, double[] inherited) {
        this.pattern = pattern;
        this.rank = rank;
        this.actions = actions;
        this.inherited = inherited;
    }

    boolean isFinished() {
        return stack.isEmpty() && actionsBegun == actions.size() && changes.isEmpty();
    }

    void runFrame(long frame, Course course, PatternWorld patternWorld) {
        changes.apply(course, frame);
        if (stack.isEmpty() && actionsBegun < actions.size()) {
            PatternCommand action = actions.get(actionsBegun++);
            stack.enter(action.tag(), List.of(action), 1, inherited);
        }
        for (int count = 1; due <= frame && !stack.isEmpty(); count++) {
            var scope = new Scope(course, patternWorld, rank, stack.parameters());
            PatternCommand command = stack.take();
            if (count > MAX_COMMANDS_IN_A_FRAME) {
                throw command.tag()
                        .error("comes after " + MAX_COMMANDS_IN_A_FRAME + " commands in one frame; look for a"
                                + " <repeat> or a recursion with no <wait> of at least 1");
            }
            run(command, scope);
        }
    }

    private void run(PatternCommand command, Scope scope) {
        switch (command) {
            case PatternCommand.Action(Tag tag, List<PatternCommand> commands) ->
                stack.enter(tag, commands, 1, scope.parameters());
            case PatternCommand.ActionRef(Tag tag, Reference reference) ->
                stack.enter(
                        tag,
                        pattern.actions.resolve(reference).commands(),
                        1,
                        scope.into(reference).parameters());
            case PatternCommand.Repeat(Tag tag, Amount times, List<PatternCommand> body) ->
                stack.enter(tag, body, times.whole(scope), scope.parameters());
            case Fire fire -> fire(fire, scope);
            case PatternCommand.FireRef(Tag _, Reference reference) ->
                fire(pattern.fires.resolve(reference), scope.into(reference));
            case PatternCommand.Wait wait -> due += Math.max(0, wait.frames().whole(scope));
            case PatternCommand.ChangeDirection change -> changeDirection(change, scope);
            case PatternCommand.ChangeSpeed change -> changeSpeed(change, scope);
            case PatternCommand.Accel accel -> accel(accel, scope);
            case PatternCommand.Vanish _ -> scope.patternWorld().vanish();
        }
    }

    private void fire(Fire fire, Scope scope) {
        remember(fire.speed(), fire.direction(), scope);
        switch (fire.shot()) {
            case Bullet bullet -> launch(fire, bullet, scope);
            case PatternCommand.BulletRef(Reference reference) ->
                launch(fire, pattern.bullets.resolve(reference), scope.into(reference));
        }
    }

    private void launch(Fire fire, Bullet bullet, Scope scope) {
        remember(bullet.speed(), bullet.direction(), scope);
        if (fire.speed() == null && bullet.speed() == null) {
            lastSpeed = DEFAULT_SPEED;
        }
        if (fire.direction() == null && bullet.direction() == null) {
            lastDirection = scope.patternWorld().aim();
        }
        scope.patternWorld()
                .fire(
                        new Course(lastDirection, lastSpeed),
                        bullet.actions().isEmpty()
                                ? null
                                : PatternPlayer.ofBullet(pattern, rank, bullet.actions(), scope.parameters()));
    }

    private void remember(@Nullable Amount speed, @Nullable Amount direction, Scope scope) {
        if (speed != null) {
            lastSpeed = speed(speed, scope);
        }
        if (direction != null) {
            lastDirection = direction(direction, scope);
        }
    }

    private double speed(Amount speed, Scope scope) {
        double value = speed.value(scope);
        return switch (speed.base()) {
            case AIM, ABSOLUTE -> value;
            case RELATIVE -> value + scope.course().speed;
            case SEQUENCE -> Double.isNaN(lastSpeed) ? DEFAULT_SPEED : value + lastSpeed;
        };
    }

    private double direction(Amount direction, Scope scope) {
        double value = direction.value(scope);
        return Course.normalised(
                switch (direction.base()) {
                    case AIM -> value + scope.patternWorld().aim();
                    case ABSOLUTE -> pattern.horizontal ? value - 90 : value;
                    case RELATIVE -> value + scope.course().direction;
                    case SEQUENCE ->
                        Double.isNaN(lastDirection) ? scope.patternWorld().aim() : value + lastDirection;
                });
    }

    /** Unless it is a sequence, its goal counts as the last shot's direction, as in libbulletml. */
    private void changeDirection(PatternCommand.ChangeDirection change, Scope scope) {
        int term = change.term().whole(scope);
        double from = scope.course().direction;
        double turn;
        if (change.direction().base() == Base.SEQUENCE) {
            turn = change.direction().value(scope) * term;
        } else {
            lastDirection = direction(change.direction(), scope);
            double oneWay = lastDirection - from;
            double otherWay = oneWay > 0 ? oneWay - 360 : oneWay + 360;
            turn = Math.abs(oneWay) < Math.abs(otherWay) ? oneWay : otherWay;
        }
        changes.direction = new Ramp(due, term, from, from + turn);
    }

    /** Unless it is a sequence, its goal counts as the last shot's speed, as in libbulletml. */
    private void changeSpeed(PatternCommand.ChangeSpeed change, Scope scope) {
        int term = change.term().whole(scope);
        double from = scope.course().speed;
        if (change.speed().base() == Base.SEQUENCE) {
            changes.speed = new Ramp(due, term, from, from + change.speed().value(scope) * term);
        } else {
            lastSpeed = speed(change.speed(), scope);
            changes.speed = new Ramp(due, term, from, lastSpeed);
        }
    }

    private void accel(PatternCommand.Accel accel, Scope scope) {
        int term = accel.term().whole(scope);
        Amount x = pattern.horizontal ? accel.vertical() : accel.horizontal();
        Amount y = pattern.horizontal ? accel.horizontal() : accel.vertical();
        if (x != null) {
            changes.driftX = drift(scope.course().driftX, x.base(), x.value(scope), term);
        }
        if (y != null) {
            double sign = pattern.horizontal ? -1 : 1;
            changes.driftY = drift(scope.course().driftY, y.base(), sign * y.value(scope), term);
        }
    }

    private Ramp drift(double from, Base base, double value, int term) {
        double to = switch (base) {
            case AIM, ABSOLUTE -> value;
            case RELATIVE -> from + value;
            case SEQUENCE -> from + value * term;
        };
        return new Ramp(due, term, from, to);
    }
}
