package dev.tickpool.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a download gets on the systems that CI does not build it on. {@code src/test/image/run} tries a real one. */
class TargetTest {
    @TempDir
    Path folder;

    private static Target target(String osName, String osArch, String jdk) {
        return Target.of(osName, osArch, Runtime.Version.parse(jdk));
    }

    @ParameterizedTest
    @CsvSource({"25.0.1, 25.0.1", "25.0.3+9, 25.0.3", "25.0.99, 25.0.4"})
    void itTakesTheNewestGraalThatTheJdkAllows(String jdk, String graal) {
        assertThat(target("Linux", "amd64", jdk).graalVersion()).isEqualTo(graal);
    }

    @Test
    void itRefusesTheJdkThatCannotRunTheJit() {
        assertThatThrownBy(target("Linux", "amd64", "25")::graalVersion).hasMessageContaining("25.0.1 or a later");
    }

    @ParameterizedTest
    @CsvSource({
        "Linux,      amd64,   lib, linux/amd64/libzstd.so libswc4j-linux-x86_64.v.2.so",
        "Linux,      aarch64, lib, linux/aarch64/libzstd.so libswc4j-linux-arm64.v.2.so",
        "Mac OS X,   aarch64, lib, darwin/aarch64/libzstd.dylib libswc4j-macos-arm64.v.2.dylib",
        "Windows 11, amd64,   bin, win/amd64/libzstd.dll libswc4j-windows-x86_64.v.2.dll"
    })
    void onlyItsOwnNativeLibrariesAreKept(String osName, String osArch, String place, String own) throws IOException {
        Path unpacked = Files.createDirectory(folder.resolve(place));
        Path zstd = jar(
                "zstd",
                "Zstd.class linux/amd64/libzstd.so linux/aarch64/libzstd.so freebsd/amd64/libzstd.so"
                        + " darwin/aarch64/libzstd.dylib darwin/x86_64/libzstd.dylib win/amd64/libzstd.dll win/x86/libzstd.dll");
        Path swc = jar(
                "swc",
                "libswc4j-linux-x86_64.v.2.so libswc4j-linux-arm64.v.2.so libswc4j-macos-arm64.v.2.dylib"
                        + " libswc4j-windows-x86_64.v.2.dll");

        var libraries = new NativeLibraries(target(osName, osArch, "25.0.3"), folder);
        libraries.unpack(zstd);
        libraries.unpack(swc);

        try (Stream<Path> files = Files.list(unpacked);
                var left = new ZipFile(zstd.toFile())) {
            assertThat(files).map(Files::readString).containsExactlyInAnyOrder(own.split(" "));
            assertThat(left.stream()).map(ZipEntry::getName).isEqualTo(List.of("Zstd.class"));
        }
        assertThat(swc).doesNotExist();
    }

    /** Each entry holds its own name. */
    private Path jar(String name, String entries) throws IOException {
        Path jar = folder.resolve(name + ".jar");
        try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String entry : entries.split(" ", -1)) {
                out.putNextEntry(new ZipEntry(entry));
                out.write(entry.getBytes(UTF_8));
            }
        }
        return jar;
    }
}
