package dev.tickpool.client;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tickpool's jar, and the libraries in {@code lib/} beside it. */
public final class Installation {
    private Installation() {}

    /** The plain jar's manifest names no library, since the JDK would open them all before a client could connect. */
    public static List<String> classPath(boolean withService) {
        var path = new ArrayList<String>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(new File(entry).getAbsolutePath());
        }
        if (OwnJava.isInUse()) {
            if (withService) {
                path.add(new File(jar().getParentFile(), OwnJava.SERVICE_JAR).getPath());
            }
            return path;
        }
        for (String folder : withService ? List.of("lib/core", "lib/service") : List.of("lib/core")) {
            File[] libraries = new File(jar().getParentFile(), folder).listFiles();
            if (libraries != null) {
                Arrays.sort(libraries);
                for (File library : libraries) {
                    path.add(library.getPath());
                }
            }
        }
        return path;
    }

    /** Differs from one build to the next. */
    public static String stamp() {
        File jar = jar();
        return jar + " " + jar.length() + " " + jar.lastModified();
    }

    public static File jar() {
        File jar = new File(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0]);
        try {
            return jar.getCanonicalFile();
        } catch (IOException _) {
            return jar.getAbsoluteFile();
        }
    }
}
