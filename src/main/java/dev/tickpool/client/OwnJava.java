package dev.tickpool.client;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** The Java in {@code runtime/}, which one of the downloads has. The package {@code dev.tickpool.pack} makes it. */
public final class OwnJava {
    /** It lies beside Tickpool's jar, and has only a manifest that names the service's libraries. */
    public static final String SERVICE_JAR = "service.jar";

    /** Told where its native library is, Truffle does not unpack it into the user's home. */
    private static final String TRUFFLE_LIBRARY = "truffle.attach.library";

    private static final File HOME = new File(System.getProperty("java.home"));

    private OwnJava() {}

    /** Whether this JVM is that Java. Manifests then name the libraries. */
    public static boolean isInUse() {
        return cache("command").getParentFile().exists();
    }

    /** The AOT cache of a {@code command}, the {@code service}, or a runner for {@code one-run} or {@code many-runs}. */
    public static File cache(String kind) {
        return new File(HOME, "cache/" + kind + ".aot");
    }

    /** For a JVM that this one starts. */
    public static List<String> flagsFor(String kind) {
        var flags = new ArrayList<String>();
        if (isInUse()) {
            flags.add("-D" + TRUFFLE_LIBRARY + "=" + truffleLibrary());
            if (cache(kind).exists()) {
                flags.add("-XX:AOTCache=" + cache(kind));
            }
        }
        return flags;
    }

    /** For a JVM that did not get {@link #flagsFor}, before it first uses Truffle. */
    public static void locateTruffleLibrary() {
        System.setProperty(TRUFFLE_LIBRARY, truffleLibrary().getPath());
    }

    private static File truffleLibrary() {
        return new File(System.getProperty("sun.boot.library.path"), System.mapLibraryName("truffleattach"));
    }
}
