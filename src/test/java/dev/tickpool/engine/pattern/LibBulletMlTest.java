package dev.tickpool.engine.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds our shots to those of the library that games use. */
class LibBulletMlTest {
    private static final int FRAMES = 600;
    private static final int MAX_SHOTS = 20_000;
    private static final long SEED = 7;

    @TempDir
    static Path folder;

    static LibBulletMl library;

    @BeforeAll
    static void buildTheDriver() throws Exception {
        assumeTrue(LibBulletMl.isInstalled(), "needs g++, libbulletml-dev, rrootage-data and noiz2sa-data");
        library = new LibBulletMl(folder);
    }

    @ParameterizedTest
    @MethodSource("dev.tickpool.engine.pattern.LibBulletMl#gamePatterns")
    void aGamesPatternFiresTheLibrarysShots(Path file) throws Exception {
        var pattern = BulletPattern.read(file.toString(), Files.readString(file));
        for (double rank : new double[] {0, 0.5, 1}) {
            assertAgree(
                    file + " at rank " + rank,
                    FiringRange.play(pattern, rank, SEED, FRAMES, MAX_SHOTS),
                    library.play(file, rank, SEED, FRAMES, MAX_SHOTS));
        }
    }

    @Test
    void randomPatternsFireTheLibrarysShots() throws Exception {
        int shots = 0;
        for (int seed = 0; seed < Integer.getInteger("randomPatterns", 200); seed++) {
            String xml = RandomPattern.write(seed);
            List<Shot> ours = FiringRange.play(BulletPattern.read("random.xml", xml), 0.7, seed, 60, 2_000);

            Path file = Files.writeString(folder.resolve("random.xml"), xml);
            assertAgree("seed " + seed + "\n" + xml, ours, library.play(file, 0.7, seed, 60, 2_000));
            shots += ours.size();
        }
        assertThat(shots).isGreaterThan(1_000);
    }

    private static void assertAgree(String pattern, List<Shot> ours, List<Shot> theirs) {
        for (int i = 0; i < Math.min(ours.size(), theirs.size()); i++) {
            if (!ours.get(i).agreesWith(theirs.get(i))) {
                fail("Shot %d is %s, but libbulletml's is %s: %s", i, ours.get(i), theirs.get(i), pattern);
            }
        }
        assertThat(ours.size()).as(pattern).isEqualTo(theirs.size());
    }
}
