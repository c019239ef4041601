package dev.tickpool.web;

import static dev.tickpool.web.Scenarios.TURRET;
import static dev.tickpool.web.Scenarios.hero;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.text.Json;
import java.io.IOException;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StreamTest extends ServiceTest {
    private Wire watch(String world, String query) throws IOException {
        return new Wire(port, "GET", world + "/stream" + query, "");
    }

    @Test
    void aFrameComesAtOnceAndThenEachChangesEventsBeforeItsFrame() throws IOException {
        String world = api.create(TURRET);
        try (Wire stream = watch(world, "")) {
            assertThat(stream.nextEvent().name()).isEqualTo("frame");

            String hash = api.step(world, 6).hash();

            Wire.Sent next = stream.nextEvent();
            while (next.name().equals("frame")) {
                next = stream.nextEvent();
            }
            assertThat(next.name()).isEqualTo("spawn");
            JsonNode frame = stream.frameFrom(6);
            assertThat(frame.get("hash").asString()).isEqualTo(hash);
            assertThat(frame.at("/pools/shots/active").intValue()).isEqualTo(1);
            assertThat(frame.at("/looks/" + frame.at("/actors/1/1") + "/type").asString())
                    .isEqualTo("Shot");
        }
    }

    @Test
    void aReaderCanAskForKeptEventsAndALogLineCannotForgeAnother() throws IOException {
        String world = api.create(hero("onTick() { console.log('a\\n\\nevent: hit\\ndata: {}'); }"));
        api.step(world, 1);

        try (Wire stream = watch(world, "?after=1")) {
            assertThat(stream.nextEvent().data().get("text").asString()).isEqualTo("a\n\nevent: hit\ndata: {}");
            assertThat(stream.nextEvent().name()).isEqualTo("frame");
        }
    }

    @Test
    void timingAddsEachTypesTime() throws IOException {
        String world = api.create(TURRET);
        try (Wire stream = watch(world, "?timing=true")) {
            stream.frameFrom(0);

            api.step(world, 1);

            assertThat(stream.frameFrom(1).at("/typeNanos/Turret").longValue()).isPositive();
        }
    }

    @Test
    void aStreamFollowsAResetAndEndsWithItsWorld() throws IOException {
        String world = api.create(TURRET);
        api.step(world, 60);
        try (Wire stream = watch(world, "")) {
            stream.frameFrom(60);

            api.post(world + "/reset");
            assertThat(stream.nextEvent().data().get("sequence").intValue()).isEqualTo(1);
            assertThat(stream.frameFrom(0).get("tick").intValue()).isZero();

            api.delete(world);
            assertThat(stream.nextEvent()).isNull();
        }
    }

    @Test
    void aReaderThatDoesNotReadHoldsNobodyUpSkipsFramesAndGetsTheLast() throws IOException {
        String world = api.create("""
                types: { Dot: { speed: 7 }, Hero: { source: %s } }
                actors: [{ type: Hero }]
                """.formatted(Json.text(Scenarios.script(
                "onSpawnFromPool() { for (let i = 0; i < 30000; i++) world.spawn('Dot', { angle: i }); }"))));
        try (Wire stream = watch(world, "")) {
            assertThat(stream.status()).isEqualTo(200);
            for (int tick = 0; tick < 60; tick++) {
                api.step(world, 1).expect(200);
            }

            var ticks = new ArrayList<Long>();
            while (!ticks.contains(60L)) {
                ticks.add(stream.frameFrom(0).get("tick").longValue());
            }

            // Each frame is near a megabyte, and the kernel's buffers hold only a few.
            assertThat(ticks).isSorted().hasSizeLessThan(12);
        }
    }
}
