package dev.tickpool.store.queue;

import com.github.kagkarlsson.scheduler.event.AbstractSchedulerListener;
import com.github.kagkarlsson.scheduler.task.Execution;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What an operator should hear from the scheduler, each in one line and once. */
final class QueueLog extends AbstractSchedulerListener {
    private static final Logger LOG = LoggerFactory.getLogger(QueueLog.class);

    private final AtomicBoolean failing = new AtomicBoolean();

    @Override
    public void onExecutionDead(Execution execution) {
        LOG.warn(
                "worker {} was lost, so its part of job {} is queued again",
                execution.pickedBy,
                Batch.of(execution.taskInstance).job());
    }

    @Override
    public void onSchedulerEvent(SchedulerEventType type) {
        if (type == SchedulerEventType.UNEXPECTED_ERROR && !failing.getAndSet(true)) {
            LOG.warn("the job queue cannot use the database, and keeps trying"
                    + " (--logging.level.com.github.kagkarlsson=warn shows why)");
        } else if (type == SchedulerEventType.RAN_EXECUTE_DUE) {
            failing.set(false);
        }
    }
}
