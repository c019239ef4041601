package dev.tickpool.pack;

import dev.tickpool.cli.Caller;
import dev.tickpool.cli.Commands;
import dev.tickpool.client.Invocation;
import dev.tickpool.client.OwnJava;
import dev.tickpool.runner.Launch;
import dev.tickpool.runner.Runners;
import dev.tickpool.script.SharedEngine.Outlook;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.ByteArrayOutputStream;

/**
 * Uses Tickpool as people do, in JVMs that record what they load. Galaga is left out, since the benchmark times it and
 * should show what a user's own scenario gains.
 */
public final class Training {
    private static final List<String> SINGLE_RUNS = List.of(
            "run dungeon/scenario.yaml",
            "run survivors/scenario.yaml --ticks 120 --set expect=null",
            "run bulletml/scenario.yaml --json",
            "run boss-phases/scenario.yaml",
            "run tower-defence/scenario.yaml");

    private static final List<String> JOBS = List.of(
            "test boss-phases pickups",
            "audit leak/scenario.yaml",
            "size dungeon/scenario.yaml --seeds 1..2",
            "sweep tower-defence/scenario.yaml --seeds 1..4",
            "sweep boss-phases/scenario.yaml --seeds 1..8 --out rows.csv");

    /** A JVM whose cache says what was compiled compiles all that at once, which costs a short one more than it gains. */
    static final String ONLY_CLASSES = "-XX:+UnlockDiagnosticVMOptions -XX:-AOTRecordTraining";

    /**
     * A runner that follows this record compiles GraalJS and its compiler once, with HotSpot's quick compiler, which
     * leaves the cores to its one job. Our own code is left out of the record, and so is optimised as usual.
     */
    private static final String OPTIMISE_ONLY_OURS = "-XX:TieredStopAtLevel=1"
            + " -XX:CompileCommand=exclude,dev.tickpool.*::* -XX:CompileCommand=exclude,it.unimi.*::*";

    private final Path folder;

    private Training(Path folder) {
        this.folder = folder;
    }

    /** Takes {@code command} or {@code service}, and the folder of examples. */
    public static void main(String[] args) throws IOException, InterruptedException {
        OwnJava.locateTruffleLibrary();
        Path folder = Files.createTempDirectory("tickpool-training");
        FileUtils.copyDirectory(Path.of(args[1]).toFile(), folder.toFile());
        FileUtils.forceDeleteOnExit(folder.toFile());
        var training = new Training(folder);
        if (args[0].equals("service")) {
            training.serve();
        } else {
            training.run(Outlook.ONE_RUN, SINGLE_RUNS);
            training.run(Outlook.ONE_JOB, JOBS);
        }
        System.exit(0);
    }

    /** The runner records a cache of its own, which it writes when its input ends. */
    private void run(Outlook outlook, List<String> commands) throws IOException, InterruptedException {
        var environment = new HashMap<>(System.getenv());
        environment.put(
                "JAVA_OPTS",
                "'-XX:AOTCacheOutput=" + OwnJava.cache(Launch.cacheFor(outlook)) + "' "
                        + (outlook == Outlook.ONE_RUN ? ONLY_CLASSES : OPTIMISE_ONLY_OURS));
        var runners = Runners.children(Launch.likeThisJvm(outlook).withEnvironment(environment));
        for (String command : commands) {
            execute(runners, OutputStream.nullOutputStream(), command);
        }
        runners.dismiss();
    }

    private void serve() throws IOException, InterruptedException {
        var runners = Runners.children(Launch.likeThisJvm(Outlook.MANY_RUNS));
        var scenario = new ByteArrayOutputStream();
        execute(runners, scenario, "bundle tower-defence/scenario.yaml");
        var printed = new PipedInputStream();
        var printer = new PipedOutputStream(printed);
        Thread.ofPlatform()
                .daemon()
                .start(() -> execute(runners, printer, "serve --port 0 --data " + folder.resolve("data")));
        String address = new Scanner(printed, StandardCharsets.UTF_8).nextLine().replaceFirst(".* ", "");
        try (var http = HttpClient.newHttpClient()) {
            send(http, address + "/actuator/health", "GET", "");
            String world = send(http, address + "/v1/worlds", "POST", scenario.toString(StandardCharsets.UTF_8))
                    .headers()
                    .firstValue("Location")
                    .map(location -> URI.create(address).resolve(location).toString())
                    .orElseThrow();
            send(http, world + "/step", "POST", "{\"ticks\": 60}");
            send(http, world + "/pools", "GET", "");
            send(http, world + "/actors", "GET", "");
        }
    }

    private static HttpResponse<String> send(HttpClient http, String url, String method, String body)
            throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(url))
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        var response = http.send(request, HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() >= 300) {
            throw new IllegalStateException(url + " answered " + response.body());
        }
        return response;
    }

    /** Status 1 is a finding, such as the audit's of the example that forgets to reset a field. */
    private void execute(Runners runners, OutputStream out, String command) {
        String[] args = command.split(" ");
        var invocation = new Invocation(List.of(args), folder, false, Map.of());
        var errors = new ByteArrayOutputStream();
        var caller = Caller.of(invocation, out, errors, () -> false, new Caller.Interrupts());
        if (Commands.execute(caller, runners, args) > 1) {
            System.err.println(command + " failed: " + errors.toString(StandardCharsets.UTF_8));
            System.exit(1);
        }
    }
}
