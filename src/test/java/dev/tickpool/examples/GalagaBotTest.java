package dev.tickpool.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.tickpool.test.Scenario;
import dev.tickpool.web.ServiceTest;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class GalagaBotTest extends ServiceTest {
    @Test
    void theBotPlaysEachFightUntilItStops() throws Exception {
        var shortFight = Scenario.load("scripts/galaga/scenario.yaml").set("params.duration=2");

        Process bot = node("scripts/galaga-bot/bot.mjs", "http://127.0.0.1:" + port);
        try (var input = bot.getOutputStream()) {
            input.write(shortFight.toString().getBytes(UTF_8));
        }
        String output = new String(bot.getInputStream().readAllBytes(), UTF_8);

        assertThat(bot.waitFor()).as(output).isZero();
        assertThat(output)
                .containsSubsequence(
                        "seed 1: timeUp in tick 120", "seed 2: timeUp in tick 120", "seed 3: timeUp in tick 120");
    }

    private static Process node(String script, String argument) {
        try {
            return new ProcessBuilder("node", script, argument)
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            return abort("needs Node");
        }
    }
}
