package dev.tickpool.store.queue;

import com.github.kagkarlsson.scheduler.task.TaskDescriptor;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import java.util.List;
import java.util.stream.IntStream;

/** The units of a job from {@code first} up to, but not including, {@code end}: one task for the scheduler. */
record Batch(String job, int first, int end) {
    static final TaskDescriptor<Void> TASK = TaskDescriptor.of("tickpool-batch");

    /** Enough to keep many workers busy, and few enough to queue in one quick transaction. */
    private static final int MOST_IN_A_JOB = 512;

    /** Earlier batches have the higher priority, so jobs take turns and a small one does not wait for a large one. */
    static List<TaskInstance<?>> tasks(String job, int units) {
        int size = Math.ceilDiv(units, MOST_IN_A_JOB);
        return IntStream.range(0, Math.ceilDiv(units, size))
                .<TaskInstance<?>>mapToObj(index -> TASK.instance(
                                job + "/" + index * size + "/" + Math.min((index + 1) * size, units))
                        .priority(MOST_IN_A_JOB - index)
                        .build())
                .toList();
    }

    static Batch of(TaskInstance<?> task) {
        String[] parts = task.getId().split("/", -1);
        return new Batch(parts[0], Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
    }
}
