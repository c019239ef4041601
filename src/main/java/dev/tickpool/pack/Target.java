package dev.tickpool.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * The system and the JDK that a download is built on, and so is for.
 *
 * @param system {@code linux}, {@code macos} or {@code windows}
 * @param processor {@code x86_64} or {@code arm64}
 */
public record Target(String system, String processor, Runtime.Version jdk) {
    /** The last number of the newest Graal 25.0.x. */
    private static final int NEWEST_GRAAL = 4;

    static Target here() {
        return of(System.getProperty("os.name"), System.getProperty("os.arch"), Runtime.version());
    }

    static Target of(String osName, String osArch, Runtime.Version jdk) {
        String name = osName.toLowerCase(Locale.ROOT);
        String system = name.startsWith("mac") ? "macos" : name.startsWith("windows") ? "windows" : name;
        String processor = switch (osArch) {
            case "amd64" -> "x86_64";
            case "aarch64" -> "arm64";
            default -> osArch;
        };
        return new Target(system, processor, jdk);
    }

    /** Writes the properties that the profile {@code runtime} reads into the file that it is given. */
    public static void main(String[] args) throws IOException {
        Target target = here();
        Files.write(
                Path.of(args[0]),
                List.of(
                        "runtime.platform=" + target.platform(),
                        "runtime.format=" + (target.isWindows() ? "zip" : "tar.gz"),
                        "runtime.graal=" + target.graalVersion()));
    }

    String platform() {
        return system + "-" + processor;
    }

    boolean isWindows() {
        return system.equals("windows");
    }

    /** Graal's compiler refuses a JDK with a lower last number than its own. */
    String graalVersion() {
        if (jdk.update() == 0) {
            throw new IllegalStateException("JDK " + jdk + " cannot run the JIT; build with 25.0.1 or a later 25");
        }
        return "25.0." + Math.min(jdk.update(), NEWEST_GRAAL);
    }
}
