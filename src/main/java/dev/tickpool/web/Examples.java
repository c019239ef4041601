package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** The examples of {@code scripts/}, which the build copies into the jar. Each is one flat folder. */
final class Examples {
    private static final String FILES = "classpath:dev/tickpool/web/examples/*/*.*";
    private static final String SCENARIO = "scenario.yaml";

    /** @param scenario a body that creates its world */
    record Example(String name, String description, Map<String, ?> scenario) {}

    private Examples() {}

    /** In order of name. */
    static List<Example> read() throws IOException {
        var folders = new TreeMap<String, Map<String, String>>();
        for (Resource file :
                new PathMatchingResourcePatternResolver(Examples.class.getClassLoader()).getResources(FILES)) {
            String[] steps = file.getURL().toString().split("/", -1);
            folders.computeIfAbsent(steps[steps.length - 2], _ -> new TreeMap<>())
                    .put(steps[steps.length - 1], Text.clean(file.getContentAsString(UTF_8)));
        }
        var examples = new ArrayList<Example>();
        folders.forEach((name, files) -> {
            String yaml = files.remove(SCENARIO);
            if (yaml != null) {
                examples.add(example(name, yaml, files));
            }
        });
        return examples;
    }

    private static Example example(String name, String yaml, Map<String, String> files) {
        Draft draft = Draft.of(Documents.read(yaml, name + "/" + SCENARIO, DocumentLimits.NONE), DocumentLimits.NONE);
        return new Example(
                name, openingComment(yaml), draft.withFiles(files).check().bundle());
    }

    private static String openingComment(String yaml) {
        return yaml.lines()
                .takeWhile(line -> line.startsWith("#"))
                .map(line -> line.substring(1).strip())
                .collect(joining(" "));
    }
}
