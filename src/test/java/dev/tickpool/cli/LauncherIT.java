package dev.tickpool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
                tar -xzf "$CHECKOUT"/target/tickpool-*.[0-9].tar.gz -C 'my tools' --strip-components 1
                ln -s 'my tools/bin/tickpool' link
                ln -s link tickpool
                """);
        assertThat(tar.status()).as(tar.err()).isZero();
    }

    private static Invocation shell(String script) throws IOException, InterruptedException {
        return Shell.run(folder, script);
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
    void theJarInTheZipIsTheWholeProductWithTheJitAndTheSameHash() throws Exception {
        Invocation runs = shell("""
                "$JAVA_HOME/bin/jar" -xf "$CHECKOUT"/target/tickpool-*.zip
                cd tickpool-*/
                test -f bin/tickpool.cmd
                "$JAVA_HOME/bin/java" -jar tickpool.jar run "$CHECKOUT/src/test/resources/dev/tickpool/powers.yaml" | head -1
                TICKPOOL_JIT=off ../tickpool run "$CHECKOUT/src/test/resources/dev/tickpool/powers.yaml" | head -1
                """);

        assertThat(runs.err()).isEmpty();
        assertThat(runs.out().lines()).hasSize(2).allMatch(line -> line.contains("hash"));
        assertThat(runs.out().lines().distinct()).hasSize(1);
    }

    @Test
    void whereTheJitCannotRunItSaysSoOnceAndGoesOn() throws Exception {
        Invocation run = shell("""
                mkdir no-jit
                cp -R 'my tools/bin' 'my tools/tickpool.jar' no-jit
                ln -s "$PWD/my tools/lib" no-jit
                trap 'rm -r no-jit' EXIT
                no-jit/bin/tickpool run 'my tools/scripts/tick-order/scenario.yaml'
                """);

        assertThat(run.status()).isZero();
        assertThat(run.err().lines()).singleElement().asString().contains("JIT cannot run");
    }

    @Test
    void ofSeveralJdksItTakesOneThatCanRunTheJit() throws Exception {
        Invocation search = shell("""
                jdk() {
                    mkdir -p "jdks/$1/bin"
                    touch "jdks/$1/bin/java"
                    chmod +x "jdks/$1/bin/java"
                    printf '%s\\n' "JAVA_VERSION=\\"$2\\"" "MODULES=\\"java.base $3\\"" "${4:-}" > "jdks/$1/release"
                }
                jdk first 25 jdk.graal.compiler
                jdk later-graalvm 25.0.2 jdk.graal.compiler 'GRAALVM_VERSION="25.1.0"'
                jdk no-compiler 25.0.2 ''
                jdk graalvm 25.0.2 jdk.graal.compiler 'GRAALVM_VERSION="25.0.2"'
                jdk good 25.0.2 jdk.graal.compiler
                for home in first later-graalvm no-compiler graalvm; do
                    basename "$(JAVA_HOME=$PWD/jdks/$home PATH=$PWD/jdks/good/bin:$PATH 'my tools/bin/find-jdk')"
                done
                basename "$(TICKPOOL_JAVA_HOME=$PWD/jdks/first 'my tools/bin/find-jdk')"
                """);

        assertThat(search.out().lines()).containsExactly("good", "good", "good", "graalvm", "first");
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
    void aFileIsServedFromMemoryWhereNoDataFolderCanBeMadeAndANewFolderStaysOutOfGit() throws Exception {
        Invocation serves = shell("""
                mkdir watched && cd watched
                git init -q
                serve() {
                    : > ../served.txt
                    ../tickpool serve '../my tools/scripts/tick-order/scenario.yaml' --port 0 > ../served.txt &
                    until grep -q listening ../served.txt; do kill -0 $!; sleep 0.2; done
                    kill $! && wait $! || true
                }
                touch tickpool-data
                serve
                rm tickpool-data
                serve
                ls tickpool-data/tickpool.db
                git status --short
                """);

        assertThat(serves.err().lines()).singleElement().asString().contains("cannot be made", "in memory only");
        assertThat(serves.out().lines()).containsExactly("tickpool-data/tickpool.db");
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
