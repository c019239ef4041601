package dev.tickpool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts {@code bin/tickpool} from a shell, in the archive unpacked outside the checkout. */
class LauncherIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        Invocation tar = shell("""
                mkdir 'my tools'
                tar -xzf "$CHECKOUT"/target/tickpool-*.tar.gz -C 'my tools' --strip-components 1
                ln -s 'my tools/bin/tickpool' link
                ln -s link tickpool
                """);
        assertThat(tar.status()).as(tar.err()).isZero();
    }

    /** From a file, so that names in any language reach the shell whatever this JVM's locale is. */
    private static Invocation shell(String script) throws IOException, InterruptedException {
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        Files.writeString(folder.resolve("script.sh"), script);
        var command = new ProcessBuilder("sh", "-e", "script.sh").directory(folder.toFile());
        command.environment().put("CHECKOUT", Path.of("").toAbsolutePath().toString());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process shell =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(shell.waitFor(3, TimeUnit.MINUTES)).as("ended").isTrue();
        } finally {
            shell.descendants().forEach(ProcessHandle::destroy);
            shell.destroy();
        }
        return new Invocation(shell.exitValue(), Files.readString(out), Files.readString(err));
    }

    @Test
    void itRunsThroughSymlinksWithTheJitAndNoWarning() throws Exception {
        Invocation run = shell("./tickpool run 'my tools/scripts/tick-order/scenario.yaml'");

        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("peakActive", "expectations met");
    }

    @Test
    void aRunStartsTheScriptCompilerOnlyOnceThereIsSomethingToCompile() throws Exception {
        Invocation runs = shell("""
                echo 'import { Actor } from "tickpool"; export default class extends Actor { onTick() {} }' > idle.js
                echo '{ types: { Idle: { script: idle.js } }, actors: [{ type: Idle }] }' > idle.yaml
                for ticks in 1 3000000; do
                    JAVA_OPTS=-Xlog:class+load:file=loaded-$ticks.txt ./tickpool run idle.yaml --ticks $ticks >/dev/null
                    grep -c 'HotSpotTruffleCompilerImpl ' loaded-$ticks.txt || true
                done
                """);

        assertThat(runs.err()).isEmpty();
        assertThat(runs.out().lines()).containsExactly("0", "1");
    }

    @Test
    void koreanNamesWorkInThePlainCLocale() throws Exception {
        Invocation run = shell("""
                trap 'rm -r 게임' EXIT
                mkdir 게임
                echo 'import { Actor } from "tickpool"; export default class extends Actor {}' > 게임/보스.js
                echo '{ ticks: 1, types: { 보스: { script: 보스.js } }, actors: [{ type: 보스 }] }' > 게임/전투.yaml
                LC_ALL=C LANG=C ./tickpool run 게임/전투.yaml --set name=전투 --json
                """);

        assertThat(run.err()).isEmpty();
        assertThat(run.json("id")).isEqualTo("전투");
        assertThat(run.json("pools.보스.active")).isEqualTo(1L);
    }

    @Test
    void whereTheJitCannotRunItSaysSoOnceAndGoesOn() throws Exception {
        Invocation run = shell("""
                mkdir -p plain-jdk/bin
                echo 'JAVA_VERSION="25"' > plain-jdk/release
                ln -s "$JAVA_HOME/bin/java" plain-jdk/bin/java
                trap 'rm -r plain-jdk' EXIT
                TICKPOOL_JAVA_HOME=$PWD/plain-jdk ./tickpool run 'my tools/scripts/tick-order/scenario.yaml'
                """);

        assertThat(run.status()).isZero();
        assertThat(run.err().lines()).singleElement().asString().contains("JIT cannot run");
    }

    @Test
    void theJobCommandsFindAllTheirLibraries() throws Exception {
        Invocation jobs = shell("""
                export TICKPOOL_JIT=off
                ./tickpool init game
                ./tickpool size game/scenario.yaml --ticks 30 --seeds 1..2
                ./tickpool sweep game/scenario.yaml --ticks 30 --seeds 1..2 --out rows.csv
                """);

        assertThat(jobs.status()).as(jobs.err()).isZero();
        assertThat(Files.readAllLines(folder.resolve("rows.csv"))).hasSize(3);
    }

    @Test
    void javaOptsReachTheJvm() throws Exception {
        Invocation version = shell("JAVA_OPTS='-Dmine=* -XshowSettings:properties' ./tickpool --version");

        assertThat(version.err()).contains("mine = *");
        assertThat(version.out()).matches("Tickpool \\d+\\.\\d+\\.\\d+\\S*\n");
    }

    @Test
    void anOlderJdkIsPassedOverAndWithNoOtherItSaysHowToGetOne() throws Exception {
        Invocation search = shell("""
                mkdir -p old/bin home/.jdks
                echo 'JAVA_VERSION="17.0.2"' > old/release
                echo 'exit 99' > old/bin/java
                chmod +x old/bin/java
                ln -s "$JAVA_HOME" home/.jdks/25
                trap 'rm home/.jdks/25' EXIT
                HOME=$PWD/home JAVA_HOME=$PWD/old PATH=$PWD/old/bin:$PATH ./tickpool --version
                TICKPOOL_JAVA_HOME=$PWD/old ./tickpool --version
                """);

        assertThat(search.out()).startsWith("Tickpool ");
        assertThat(search.status()).isEqualTo(2);
        assertThat(search.err()).contains("a JDK 25 is needed", "https://adoptium.net");
    }

    @Test
    void aCheckoutIsBuiltOnceAndAgainOnlyAfterAChange() throws Exception {
        Invocation launches = shell("""
                mkdir -p checkout/src/main stand-in
                cp -R 'my tools/bin' checkout
                touch checkout/pom.xml
                cat > stand-in/mvn <<'END'
                #!/bin/sh
                echo build >> builds.txt
                echo "Maven's chatter"
                cp 'my tools/tickpool.jar' checkout/target
                ln -sf "$PWD/my tools/lib" "$PWD/my tools/jit" checkout/target
                END
                chmod +x stand-in/mvn
                export PATH="$PWD/stand-in:$PATH" TICKPOOL_JIT=off
                checkout/bin/tickpool --version &
                checkout/bin/tickpool --version
                wait
                checkout/bin/tickpool --version
                echo change >> builds.txt
                touch checkout/src/main/New.java
                checkout/bin/tickpool --version
                rm -r checkout
                """);

        assertThat(Files.readAllLines(folder.resolve("builds.txt"))).containsExactly("build", "change", "build");
        assertThat(launches.out().lines()).hasSize(4).allMatch(line -> line.startsWith("Tickpool "));
        assertThat(launches.err()).contains("building");
    }
}
