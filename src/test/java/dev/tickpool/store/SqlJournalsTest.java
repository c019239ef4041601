package dev.tickpool.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.server.Postgres;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.MemoryJournals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Several worlds write at once, and each reads back what a list holds. */
class SqlJournalsTest {
    @Test
    void sqliteKeepsWhatWasWritten(@TempDir Path folder) throws Exception {
        check(Databases.inFolder(folder), "sqlite");
    }

    @Test
    void memoryKeepsTheSame() {
        writeAndRead(new MemoryJournals(), 0);
    }

    @Test
    void sqliteAsksMacOsForARealFlush(@TempDir Path folder) {
        try (var pool = Databases.pool(Databases.inFolder(folder))) {
            assertThat(JdbcClient.create(pool)
                            .sql("PRAGMA fullfsync")
                            .query(Boolean.class)
                            .single())
                    .isTrue();
        }
    }

    @Test
    void postgresKeepsWhatWasWritten() throws Exception {
        try (var postgres = new Postgres()) {
            check(postgres.url(), "postgresql");
        }
    }

    private static void check(String url, String vendor) throws Exception {
        try (var pool = Databases.pool(url)) {
            Flyway.configure()
                    .dataSource(pool)
                    .locations("dev/tickpool/store/" + vendor)
                    .load()
                    .migrate();
            try (var journals = new SqlJournals(pool)) {
                var worlds = IntStream.range(0, 4)
                        .mapToObj(seed -> CompletableFuture.runAsync(
                                () -> writeAndRead(journals, seed), task -> new Thread(task).start()))
                        .toList();
                worlds.forEach(CompletableFuture::join);
            }
        }
    }

    private static void writeAndRead(Journals journals, int seed) {
        var random = new SplittableRandom(seed);
        String world = "world " + seed;
        var entries = new ArrayList<Entry>();
        for (int tick = 0; tick < 100; tick++) {
            String summary = "summary " + tick;
            var entry = new Entry("command " + tick, tick, random.nextInt(5) == 0 ? null : "hash " + tick);
            int choice = tick == 0 ? 0 : random.nextInt(20);
            if (choice == 0) {
                entries.clear();
                entries.add(entry);
                journals.replace(world, new Journal(List.of(entry), summary));
            } else if (choice < 8) {
                entries.add(entry);
                journals.append(world, entries.size() - 1, entry, summary);
            } else {
                entries.add(new Entry(entries.removeLast().command(), entry.tick(), entry.hash()));
                journals.moveLast(world, entries.getLast(), summary);
            }

            assertThat(journals.read(world)).contains(new Journal(entries, summary));
            assertThat(journals.lastTick(world)).contains((long) tick);
            int from = random.nextInt(entries.size() + 1);
            int upTo = tick - random.nextInt(10);
            List<Entry> rest = entries.subList(from, entries.size());
            long within = rest.stream().filter(each -> each.tick() <= upTo).count();
            assertThat(journals.entries(world, from, upTo))
                    .isEqualTo(rest.stream().limit(within + 1).toList());
        }
    }
}
