package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import reactor.core.Disposable;
import reactor.core.publisher.Hooks;

class AnswersTest {
    private final CompletableFuture<String> work = new CompletableFuture<>();
    private final RuntimeException refusal = new IllegalStateException("refused");

    @Test
    void theResultIsPassedOn() {
        work.complete("done");

        assertThat(Answers.await(work).block()).isEqualTo("done");
    }

    @Test
    void aRefusalFromAnEarlierStageArrivesAsItself() {
        work.completeExceptionally(refusal);

        assertThatThrownBy(Answers.await(work.thenApply(String::trim))::block).isSameAs(refusal);
    }

    @Test
    void aRefusalAfterTheClientHasHungUpIsNoError() {
        var logged = new ArrayList<Throwable>();
        Hooks.onErrorDropped(logged::add);
        try {
            Answers.await(work).subscribe().dispose();

            assertThat(work.completeExceptionally(refusal)).isTrue();
            assertThat(logged).doesNotContain(refusal);
        } finally {
            Hooks.resetOnErrorDropped();
        }
    }

    @Test
    void workLearnsThatTheClientHasHungUpAndIsNotCancelled() {
        var wanted = new AtomicReference<BooleanSupplier>();
        Disposable client = Answers.whileWanted(given -> {
                    wanted.set(given);
                    return work;
                })
                .subscribe();
        assertThat(wanted.get().getAsBoolean()).isTrue();

        client.dispose();

        assertThat(wanted.get().getAsBoolean()).isFalse();
        assertThat(work).isNotDone();
    }
}
