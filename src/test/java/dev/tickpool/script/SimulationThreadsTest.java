package dev.tickpool.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A lost wake-up shows as a test that never ends. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SimulationThreadsTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyThreadJoinsInWhileTheOthersAreStuck(boolean brief) {
        int count = SimulationThreads.halfTheCores() + 4;
        var release = new CompletableFuture<Boolean>();
        try (var threads = new SimulationThreads(count)) {
            var stuck = IntStream.range(1, count)
                    .mapToObj(_ -> threads.submit(release::join, brief))
                    .toList();

            assertThat(threads.submit(() -> release.complete(true), brief).join())
                    .isTrue();
            assertThat(stuck).allMatch(CompletableFuture::join);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void noTaskIsLeftWaitingHoweverTheyCome(int count) {
        try (var threads = new SimulationThreads(count)) {
            var clients = IntStream.range(0, 6)
                    .mapToObj(seed -> CompletableFuture.supplyAsync(
                            () -> sumInTurn(threads, seed), task -> new Thread(task).start()))
                    .toList();

            assertThat(clients).map(CompletableFuture::join).containsOnly(999 * 1000 / 2);
        }
    }

    private static int sumInTurn(SimulationThreads threads, int seed) {
        var random = new SplittableRandom(seed);
        int sum = 0;
        for (int i = 0; i < 1000; i++) {
            int number = i;
            long nanos = random.nextInt(100) == 0 ? 3_000_000 : random.nextInt(2) * 20_000L;
            sum += threads.submit(() -> after(nanos, number), random.nextInt(10) > 0)
                    .join();
            LockSupport.parkNanos(random.nextInt(2) * 50_000L);
        }
        return sum;
    }

    private static int after(long nanos, int number) {
        LockSupport.parkNanos(nanos);
        return number;
    }

    @Test
    void tasksStartInOrderAndClosingLetsThemEnd() {
        var order = new ArrayList<Integer>();
        var threads = new SimulationThreads(1);
        var all = IntStream.range(0, 5)
                .mapToObj(number -> threads.submit(() -> order.add(number), number % 2 == 0))
                .toList();
        threads.close();

        all.forEach(CompletableFuture::join);
        assertThat(order).isEqualTo(List.of(0, 1, 2, 3, 4));
        assertThatThrownBy(() -> threads.call(() -> 1)).isInstanceOf(RejectedExecutionException.class);
    }

    @Test
    void aThreadIsSwampedFromALongRunOfTasksUntilItFindsNone() {
        var release = new CompletableFuture<Boolean>();
        try (var threads = new SimulationThreads(1)) {
            var first = threads.submit(() -> release.join() ? Thread.currentThread() : null);
            var others = IntStream.rangeClosed(2, 40)
                    .mapToObj(number -> threads.submit(() -> SimulationThreads.swamped() ? number : 0))
                    .toList();
            release.complete(true);

            assertThat(others.stream().map(CompletableFuture::join).filter(number -> number > 0))
                    .isEqualTo(IntStream.rangeClosed(SimulationThreads.SWAMPED_AFTER, 40)
                            .boxed()
                            .toList());
            await().until(() -> first.join().getState() == Thread.State.TIMED_WAITING);
            assertThat(threads.call(SimulationThreads::swamped)).isFalse();
            assertThat(SimulationThreads.swamped()).isFalse();
        }
    }

    @Test
    void aLateInterruptDoesNotReachTheNextTask() {
        try (var threads = new SimulationThreads(1)) {
            threads.call(Thread::currentThread).interrupt();

            assertThat(threads.call(Thread::interrupted)).isFalse();
        }
    }
}
