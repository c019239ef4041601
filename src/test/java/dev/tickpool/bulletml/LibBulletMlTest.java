package dev.tickpool.bulletml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds our shots to those of the library that games use. */
@WorldTest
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
    @MethodSource("dev.tickpool.bulletml.LibBulletMl#gamePatterns")
    void aGamesPatternFiresTheLibrarysShots(Path file) throws Exception {
        var pattern = BulletPattern.read(file.toString(), Files.readString(file));
        for (double rank : new double[] {0, 0.5, 1}) {
            assertAgree(
                    file + " at rank " + rank,
                    FiringRange.play(pattern, rank, SEED, FRAMES, MAX_SHOTS),
                    library.play(file, rank, SEED, FRAMES, MAX_SHOTS));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tickpool.bulletml.LibBulletMl#gamePatterns")
    void aGamesPatternFiresTheLibrarysShotsInAWorld(Path file) throws Exception {
        List<Shot> seen = library.play(file, 0.5, SEED, FRAMES, MAX_SHOTS).stream()
                .filter(Shot::survivesItsFirstMove)
                .toList();

        assertAgree(file.toString(), shotsInAWorld(file), seen);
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

    /** Works each shot out from its new actor, which has moved once by the end of its tick. */
    private static List<Shot> shotsInAWorld(Path file) {
        var spec = Draft.load(file, DocumentLimits.DEFAULT).check().world().withSeed(SEED);
        var shots = new ArrayList<Shot>();
        try (Simulation world = WorldBuilder.ASSEMBLER.assemble(spec, RunOptions.DEFAULT)) {
            long lastId = 0;
            for (int frame = 0; frame < FRAMES; frame++) {
                world.step(1);
                for (ActorReport shot : world.actors(null, "bullets", lastId, MAX_SHOTS)) {
                    double dx = shot.vx() / 60;
                    double dy = shot.vy() / 60;
                    double facing = Math.toRadians(shot.angle());
                    double speed = dx * Math.cos(facing) + dy * Math.sin(facing);
                    shots.add(new Shot(frame, 90 - shot.angle(), speed, shot.x() - dx, shot.y() - dy));
                    lastId = shot.id();
                }
            }
        }
        return shots;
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
