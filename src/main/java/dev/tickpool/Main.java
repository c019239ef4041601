package dev.tickpool;

import dev.tickpool.client.Client;
import dev.tickpool.client.Installation;
import dev.tickpool.client.Invocation;
import dev.tickpool.client.OwnJava;
import java.io.File;
import java.lang.reflect.Field;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.OptionalInt;

/** The entry point of {@code java -jar tickpool.jar}. It loads no library unless the command must run here. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws ReflectiveOperationException, MalformedURLException {
        var invocation = Invocation.ofThisProcess(args);
        OptionalInt status = Client.handOver(invocation);
        if (status.isPresent()) {
            System.exit(status.getAsInt());
        }
        skipUnsafeWarning();
        if (OwnJava.isInUse()) {
            OwnJava.locateTruffleLibrary();
        }
        ClassLoader libraries = libraries(invocation.command());
        Thread.currentThread().setContextClassLoader(libraries);
        libraries
                .loadClass("dev.tickpool.cli.Standalone")
                .getMethod("main", String[].class)
                .invoke(null, (Object) args);
    }

    /**
     * GraalJS's parser, which finds a scenario's imports, uses {@code sun.misc.Unsafe}. The JVM warns of that once, and
     * a jar's manifest cannot give the flag that allows it.
     */
    private static void skipUnsafeWarning() {
        try {
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException _) {
            // The warning does no harm.
        }
    }

    /** Each jar slows the start, and most are Spring's, which serve, worker and the help need. */
    private static ClassLoader libraries(String command) throws MalformedURLException {
        boolean withService = !Invocation.simulates(command);
        if (OwnJava.isInUse()
                && (!withService || System.getProperty("java.class.path").endsWith(OwnJava.SERVICE_JAR))) {
            // Only this loader takes classes from an AOT cache.
            return ClassLoader.getSystemClassLoader();
        }
        List<String> classPath = Installation.classPath(withService);
        var urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = new File(classPath.get(i)).toURI().toURL();
        }
        return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
    }
}
