package dev.tickpool.job;

import dev.tickpool.cli.Commands;
import dev.tickpool.fixture.Callers;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A user's folder, and the commands run on it in this process. */
public record Workspace(Path folder) {
    private static final Pattern CLASS_BODY = Pattern.compile("(?s)<<(.*?)>>");

    public record Result(int status, String out, String err) {
        public Node json() {
            return Node.of(Json.parse(out));
        }
    }

    /** In the YAML, a class body between double angle brackets becomes an actor's script. */
    public static String expand(String yaml) {
        return CLASS_BODY
                .matcher(yaml)
                .replaceAll(body -> Matcher.quoteReplacement(
                        Json.text("import { Actor, Component, world } from 'tickpool';\nexport default class "
                                + (body.group(1).startsWith("extends")
                                        ? body.group(1)
                                        : "extends Actor {" + body.group(1) + "}"))));
    }

    public String scenario(String yaml) {
        return write("scenario.yaml", expand(yaml));
    }

    public String path(String name) {
        return folder.resolve(name).toString();
    }

    public String write(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String read(String name) {
        try {
            return Files.readString(folder.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<Map<String, String>> csv(String name) {
        try (var rows = CSVParser.parse(
                read(name), CSVFormat.RFC4180.builder().setHeader().get())) {
            return rows.stream().map(CSVRecord::toMap).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An argument that starts with {@code ./} is a file in the folder. */
    public Result tickpool(String... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        var resolved = Stream.of(args).map(arg -> arg.startsWith("./") ? path(arg.substring(2)) : arg);
        int status = Commands.execute(Callers.writingTo(out, err), Callers.RUNNERS, resolved.toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }
}
