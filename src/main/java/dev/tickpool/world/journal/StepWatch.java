package dev.tickpool.world.journal;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.scenario.Expectation.Outcome;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.world.ActorFields;
import dev.tickpool.world.ExpectationCheck;
import dev.tickpool.world.Simulation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a step looks for: its {@code until} and its {@code observe}. Looking changes nothing, so neither is journalled. The
 * journal has the tick at which the step ended, and a replay runs up to that.
 */
public record StepWatch(List<Expectation> until, List<Observation> observe) {
    public static final StepWatch NONE = new StepWatch(List.of(), List.of());

    /** One entry of {@code observe}. */
    public record Observation(
            String name, @Nullable String type, @Nullable String pool, ActorFields fields, Place place) {

        private static Observation read(String name, Node entry) {
            entry.required().keys("type", "pool", "fields");
            return new Observation(
                    name,
                    entry.get("type").orNull(Node::text),
                    entry.get("pool").orNull(Node::text),
                    new ActorFields(entry.get("fields").items().stream()
                            .map(Node::text)
                            .distinct()
                            .toList()),
                    entry.place());
        }

        private void check(Session session) {
            String path = "observe." + name;
            try {
                session.simulation().actors(type, pool, 0, 0);
            } catch (Refusal unknown) {
                throw new InputError(unknown.reason(), path, place);
            }
            new FieldCheck(session, type, path + ".fields", place).require(fields, () -> actors(session.simulation()));
        }

        private List<ActorReport> actors(Simulation world) {
            return world.actors(type, pool, 0, Integer.MAX_VALUE);
        }
    }

    /**
     * What a step's answer has beside the summary. Each member is null unless it was asked for.
     *
     * @param unmet those of {@code until} that do not hold, if any
     */
    @JsonInclude(Include.NON_NULL)
    public record Report(
            @Nullable Boolean reached,
            @Nullable List<Outcome> unmet,
            @Nullable Map<String, List<Map<String, @Nullable Object>>> observed) {}

    /** From a step's body. */
    public static StepWatch read(Node body) {
        return new StepWatch(
                Expectation.readAll(body.get("until")),
                body.get("observe").entries().entrySet().stream()
                        .map(entry -> Observation.read(entry.getKey(), entry.getValue()))
                        .toList());
    }

    public boolean isEmpty() {
        return until.isEmpty() && observe.isEmpty();
    }

    /** Throws for a misspelt name. It comes before the step's first tick, so that a refused step changes nothing. */
    public void check(Session session) {
        observe.forEach(observation -> observation.check(session));
        var now =
                new ExpectationCheck(session.simulation(), session.simulation().logCount());
        for (Outcome outcome :
                now.outcomes(until.stream().map(Expectation::doubted).toList())) {
            if (outcome.error() != null) {
                // Searching the scripts is left to the few steps that name something which is not there yet.
                Expectation known = outcome.expectation().among(session.scriptNames());
                now.outcomes(List.of(known)).getFirst().refuseTypo("until", session.scriptNames());
            }
        }
    }

    /** False if there is no {@code until}. */
    public boolean isReached(Simulation world, long logStart) {
        return !until.isEmpty() && new ExpectationCheck(world, logStart).allMet(until);
    }

    public Report report(Simulation world, long logStart) {
        List<Outcome> unmet = new ExpectationCheck(world, logStart)
                .outcomes(until).stream().filter(outcome -> !outcome.met()).toList();
        var observed = new LinkedHashMap<String, List<Map<String, @Nullable Object>>>();
        for (Observation one : observe) {
            observed.put(
                    one.name(), one.actors(world).stream().map(one.fields()::of).toList());
        }
        return new Report(
                until.isEmpty() ? null : unmet.isEmpty(),
                unmet.isEmpty() ? null : unmet,
                observe.isEmpty() ? null : observed);
    }
}
