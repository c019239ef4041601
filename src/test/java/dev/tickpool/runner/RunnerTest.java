package dev.tickpool.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.engine.error.LogLine;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.journal.StepWatch;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RunnerTest {
    @AutoClose
    private static final Runners RUNNERS = Runners.inProcess(Assembler.standalone());

    @AutoClose
    private final Seat seat = RUNNERS.seat(runner -> runner.call(new Command.Open(
            Draft.of(Documents.read("""
                    types:
                      Walker:
                        source: |
                          import { Actor, world } from "tickpool";
                          export default class extends Actor {
                            onTick() { console.log("at " + ++this.x); if (world.tick === 5) throw new Error("tripped"); }
                          }
                    actors: [{ type: Walker, name: walker }]
                    """, null, DocumentLimits.DEFAULT), DocumentLimits.DEFAULT)
                    .check(),
            WorldLimits.DEFAULT)));

    private Command.Advanced stepTo(long tick) {
        return seat.call(new Command.Step(null, new Command.Advance(tick, StepWatch.NONE, Duration.ofMinutes(1))));
    }

    @Test
    void aSummaryHasOnlyItsOwnCommandsLog() {
        stepTo(2);

        assertThat(stepTo(3).summary().log()).containsExactly(new LogLine(3, "at 3"));
    }

    @Test
    void aRefusalLeavesTheWorldAsItWas() {
        stepTo(2);

        assertThatThrownBy(() -> seat.call(new Query.Actor("nobody"))).isInstanceOf(Refusal.class);
        assertThat(seat.call(new Query.Actor("walker")).x()).isEqualTo(2);
    }

    @Test
    void aFailureBringsItsLogAndAVacatedSeatIsRestored() {
        stepTo(4);

        assertThatThrownBy(() -> stepTo(9)).isInstanceOfSatisfying(ScriptError.class, failure -> {
            assertThat(failure.place().line()).isEqualTo(3);
            assertThat(failure.log()).containsExactly(new LogLine(5, "at 5"));
        });
        seat.vacate();
        assertThat(seat.call(new Query.Summarise()).tick()).isZero();
    }
}
