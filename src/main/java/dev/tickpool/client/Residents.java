package dev.tickpool.client;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** All of a user's residents, of whatever build. None of this needs them to answer. */
public final class Residents {
    private static final int SECONDS_TO_LEAVE = 5;

    /** One that is running. */
    public record Running(ProcessHandle process, String description) {
        /** Waits until it and its runners are gone. */
        public void stop() {
            List<ProcessHandle> family =
                    Stream.concat(Stream.of(process), process.descendants()).toList();
            process.destroy();
            await(process, SECONDS_TO_LEAVE);
            family.forEach(ProcessHandle::destroyForcibly);
            family.forEach(member -> await(member, 1));
        }

        private static void await(ProcessHandle process, int seconds) {
            process.onExit()
                    .completeOnTimeout(process, seconds, TimeUnit.SECONDS)
                    .join();
        }
    }

    private Residents() {}

    public static List<Running> find(Map<String, String> environment) throws IOException {
        var running = new ArrayList<Running>();
        for (Address address : PrivateFolder.open(environment).addresses()) {
            try (var pidFile = FileChannel.open(address.pidFile(), StandardOpenOption.WRITE)) {
                List<String> lines = Address.lock(pidFile) ? List.of() : Files.readAllLines(address.pidFile());
                if (lines.size() >= 2) {
                    ProcessHandle.of(Long.parseLong(lines.getFirst()))
                            .ifPresent(process -> running.add(new Running(process, lines.get(1))));
                }
            } catch (NoSuchFileException _) {
                // It has just left.
            }
        }
        running.sort(Comparator.comparing(Running::process));
        return running;
    }
}
