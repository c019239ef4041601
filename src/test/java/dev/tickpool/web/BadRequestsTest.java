package dev.tickpool.web;

import static dev.tickpool.web.Scenarios.TURRET;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.http.HttpMethod.POST;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.HttpMethod;

class BadRequestsTest extends ServiceTest {
    @Test
    void aMisspeltKeyIsNamedWithItsLineAndTheNearestKnownOne() {
        Reply problem = api.tryToCreate(TURRET.replace("size: 20", "sise: 20")).problem(400, "size");

        assertThat(problem.text("/path")).isEqualTo("pools.shots.sise");
        assertThat(problem.whole("/line")).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST  | /step           | {"ticks": -1}                     | ticks
            POST  | /step           | {"ticks": 1.5}                    | whole
            POST  | /step           | {"ticks": "many"}                 | whole
            POST  | /step           | {"tick": 5}                       | ticks
            POST  | /step           | {"ticks": 1, "toTick": 2}         | not both
            POST  | /step           | {"ticks": 1, "ticks": 2}          | ticks
            POST  | /step           | {"ticks": 1                       | JSON
            POST  | /step           | [1]                               | object
            POST  | /reset          | {"seed": "x"}                     | seed
            POST  | /reset          | {"params": 3}                     | params
            POST  | /fork           | {"tick": -1}                      | tick
            POST  | /fork           | {"files": {"turret.js": 3}}       | turret.js
            POST  | /actors         | {}                                | pool
            POST  | /actors         | {"type": "Shoot"}                 | Shoot
            POST  | /actors         | {"type": "Shot", "x": 1e999}      | x
            POST  | /actors         | [null]                            | [0]
            PATCH | /actors/turret  | {"x": 1, "fields": {"mana": 1}}   | mana
            PATCH | /actors/turret  | {"tick": {"group": "late"}}       | late
            PUT   | /pools/p        | {"type": "Shot", "size": -1}      | size
            PUT   | /pools/p        | {"type": "Nothing"}               | Nothing
            PUT   | /types/T        | {"script": "missing.js"}          | missing.js
            PUT   | /types/T        | {"bean": "worlds"}                | worlds
            """)
    void aBadBodyIsRefusedWithItsCauseAndChangesNothing(String method, String route, String body, String cause) {
        Reply before = api.tryToCreate(TURRET);

        api.send(HttpMethod.valueOf(method), before.world() + route, "application/json", body.getBytes(UTF_8))
                .problem(400, cause);

        assertThat(api.get(before.world()).body()).isEqualTo(before.body());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"actors?limit=0", "actors?after=x", "actors?typ=Shot", "events?limit=1e3", "stream?timing=2"})
    void aBadQueryNamesItsParameter(String route) {
        api.get(api.create(TURRET) + "/" + route).problem(400, route.replaceAll(".*\\?|=.*", ""));
    }

    @Test
    void theServiceNeverReadsItsOwnDiskForAClient() {
        api.tryToCreate("types: { Boss: { script: scripts/galaga/boss.js } }").problem(400, "files");
    }

    @Test
    void aWorldNeedsABody() {
        api.post("/v1/worlds").problem(400, "empty");
    }

    @Test
    void wrongRoutesMethodsAndUploadsAreProblemsToo() {
        Api loose = api.offContract();

        loose.get("/v1/world").problem(404, "/v1/world");
        assertThat(loose.put("/v1/worlds").problem(405, "PUT").headers().getAllow())
                .contains(POST);
        assertThat(loose.get("/v1/worlds/any/step")
                        .problem(405, "GET")
                        .headers()
                        .getAllow())
                .containsExactly(POST);
        api.send(POST, "/v1/worlds", "multipart/form-data", new byte[] {1}).problem(415, "--data-binary");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aScenarioSavedOnWindowsAndPostedByCurlGivesTheSameWorld(String encoding) {
        byte[] saved = ("\uFEFF# 포탑\n" + TURRET).replace("\n", "\r\n").getBytes(Charset.forName(encoding));

        String world = api.offContract()
                .send(POST, "/v1/worlds", "application/x-www-form-urlencoded", saved)
                .world();

        assertThat(api.step(world, 30).hash())
                .isEqualTo(api.step(api.create(TURRET), 30).hash());
    }
}
