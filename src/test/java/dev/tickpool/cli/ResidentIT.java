package dev.tickpool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands as a user types them, with the resident process that the first one leaves behind. */
class ResidentIT {
    private static final String PRELUDE = """
            unset CI TICKPOOL_RESIDENT
            export XDG_RUNTIME_DIR="$PWD" TICKPOOL_JIT=off JAVA_OPTS=-XX:TieredStopAtLevel=1 PATH="$CHECKOUT/bin:$PATH"
            pids() { tickpool status | sed -n 's/^running: pid \\([0-9]*\\),.*/\\1/p'; }
            await() { for _ in $(seq 600); do eval "$1" && return; sleep 0.1; done; echo "never: $1"; exit 1; }
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeAGame() throws Exception {
        Files.createDirectory(folder.resolve("game"));
        Files.writeString(folder.resolve("game/fight.yaml"), """
                ticks: 3
                params: { by: 2, fails: false }
                types: { Counter: { script: counter.js } }
                actors: [{ type: Counter }]
                expect: { metrics.count: 6 }
                """);
        Files.writeString(folder.resolve("game/counter.js"), """
                import { Actor, world } from "tickpool";
                export default class extends Actor {
                  onTick() {
                    world.metrics.add("count", world.params.by);
                    if (world.params.fails) null.boom();
                  }
                }
                """);
    }

    @AfterAll
    static void stop() throws Exception {
        shell("tickpool stop");
    }

    private static Invocation shell(String script) throws Exception {
        Invocation lines = Shell.run(folder, PRELUDE + script);
        assertThat(lines.status()).as(lines.out() + lines.err()).isZero();
        return lines;
    }

    @Test
    void commandsGiveTheSameBytesAndStatusesAsWithoutIt() throws Exception {
        Invocation both = shell("""
                session() (
                    mkdir here && cp -R game here && cd here
                    try() { status=0; tickpool "$@" || status=$?; echo "status $status"; }
                    try run game/fight.yaml --report page.html
                    try run game/fight.yaml --set params.by=1 --json
                    try run game/fight.yaml --set params.fails=true
                    try run missing.yaml
                    try run game/fight.yaml --sed 1
                    try init new-game
                    try --help
                    cd game
                    try sweep fight.yaml --seeds 1..2 --vary params.by=1,2 --out rows.csv --junit ../junit.xml
                    try sweep fight.yaml --seeds 1..2 --vary params.by=1,2 --baseline rows.csv
                    try sweep fight.yaml --seeds 1..2 --out no/folder.csv
                    try diff fight.yaml --set params.by=3
                    try size fight.yaml --seeds 1 --out sizes.csv
                    cd ../.. && mv here "$1"
                )
                session resident > resident.out 2> resident.err
                pids | wc -l
                (export TICKPOOL_RESIDENT=off; session alone) > alone.out 2> alone.err
                sed -i 's/ in 0:[0-9]*$//' resident.err alone.err
                sed -i 's/ time="[0-9.]*"//' resident/junit.xml alone/junit.xml
                diff resident.out alone.out
                diff resident.err alone.err
                diff -r resident alone
                grep '^status' resident.out | tr -d '\\n'
                """);

        assertThat(both.out().lines())
                .containsExactly(
                        "1",
                        "status 0status 1status 2status 2status 2status 0status 0status 1status 1status 2status 1status 0");
        assertThat(folder.resolve("resident.err")).content().contains("error: missing.yaml: there is no such file");
    }

    @Test
    void commandsAtTheSameTimeEachReadTheirOwnFilesAfresh() throws Exception {
        Invocation counts = shell("""
                for n in 1 2 3; do cp -R game "copy$n"; done
                for round in 10 20; do
                    for n in 1 2 3; do
                        sed "s/world.params.by/$round + $n/" game/counter.js > "copy$n/counter.js"
                        (cd "copy$n" && tickpool run fight.yaml --set expect=null --json > count.json) &
                    done
                    wait
                    sed -n 's/.*"count": \\([0-9]*\\).*/\\1/p' copy1/count.json copy2/count.json copy3/count.json
                done
                pids | wc -l
                """);

        assertThat(counts.out().lines()).containsExactly("33", "36", "39", "63", "66", "69", "1");
    }

    @Test
    void ctrlCEndsTheCommandAndKeepsItsRowsButSparesTheResident() throws Exception {
        Invocation lines = shell("""
                tickpool stop > /dev/null
                echo old > rows.csv
                # Its own process group, as a shell at a terminal gives it, and with the signal not ignored.
                setsid env --default-signal=INT tickpool sweep game/fight.yaml --seeds 1..1000000 --out rows.csv 2> sweep.err &
                await '[ -n "$(pids)" ] && [ -n "$(find . -maxdepth 1 -name "*rows*" -size +1)" ]'
                before=$(pids)
                kill -s INT -- -$!
                status=0; wait $! || status=$?
                echo $status
                cat rows.csv
                tickpool run game/fight.yaml > /dev/null
                [ "$(pids)" = "$before" ]
                """);

        assertThat(lines.out().lines()).containsExactly("130", "old");
        assertThat(folder.resolve("sweep.err")).content().contains("rows");
    }

    @Test
    void aClientOutlivesAResidentThatIsKilledOrFrozen() throws Exception {
        Invocation lines = shell("""
                tickpool run game/fight.yaml > /dev/null
                tickpool sweep game/fight.yaml --seeds 1..1000000 --out - --format jsonl > endless.jsonl 2> endless.err &
                await '[ -s endless.jsonl ]'
                kill -s KILL "$(pids)"
                status=0; wait $! || status=$?
                echo $status
                tickpool run game/fight.yaml | tail -n 1
                kill -s STOP "$(pids)"
                tickpool run game/fight.yaml | tail -n 1
                tickpool stop | cut -d ' ' -f 1
                tickpool status
                """);

        assertThat(lines.out().lines())
                .containsExactly(
                        "2",
                        "1 of 1 expectations met",
                        "1 of 1 expectations met",
                        "stopped:",
                        "There is no resident process.");
        assertThat(folder.resolve("endless.err")).content().contains("the resident process ended");
    }

    @Test
    void otherFlagsGetAnotherProcessWhichLeavesWhenItIsIdle() throws Exception {
        Invocation lines = shell("""
                tickpool run game/fight.yaml > /dev/null
                JAVA_OPTS="$JAVA_OPTS -Dtickpool.resident.idleSeconds=5" tickpool run game/fight.yaml > /dev/null
                pids | wc -l
                await '[ "$(pids | wc -l)" = 1 ]'
                tickpool status | grep -c idleSeconds || true
                stat -c %a tickpool-*/
                """);

        assertThat(lines.out().lines()).containsExactly("2", "0", "700");
    }

    @Test
    void noneIsLeftWhenItIsOffOrInCiOrItsFolderIsOpenToOthers() throws Exception {
        Invocation lines = shell("""
                export XDG_RUNTIME_DIR="$PWD/elsewhere"
                mkdir elsewhere
                TICKPOOL_RESIDENT=off tickpool run game/fight.yaml | tail -n 1
                CI=true tickpool run game/fight.yaml | tail -n 1
                mkdir -m 777 "elsewhere/tickpool-$(id -un)"
                tickpool run game/fight.yaml | tail -n 1
                find elsewhere -mindepth 2
                """);

        assertThat(lines.out().lines()).hasSize(3).containsOnly("1 of 1 expectations met");
    }

    @Test
    void aScenarioOnStandardInputIsTheClientsOwn() throws Exception {
        Invocation lines = shell("""
                tickpool run game/fight.yaml > /dev/null
                tickpool bundle game/fight.yaml | tickpool run /dev/stdin | tail -n 1
                """);

        assertThat(lines.out().lines()).containsExactly("1 of 1 expectations met");
    }

    @Test
    void aSweepEndsWhenNobodyReadsItsRows() throws Exception {
        Invocation first = shell("tickpool sweep game/fight.yaml --seeds 1..10000000 --format jsonl | head -1");

        assertThat(first.out()).startsWith("{\"seed\":1,").hasLineCount(1);
        assertThat(first.err()).doesNotContain("error");
    }
}
