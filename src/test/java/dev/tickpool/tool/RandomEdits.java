package dev.tickpool.tool;

import dev.tickpool.text.Json;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Small changes to a scenario, such as a programmer might make. The scenario is a bundle, with its scripts in it. */
record RandomEdits(Random random) {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d+(\\.\\d+)?(?![\\w.])");
    private static final Pattern HOOK = Pattern.compile("\\bon(Tick|SpawnFromPool|Hit)\\([^)]*\\)(: void)? \\{");
    private static final Pattern STATEMENT = Pattern.compile("(?m)^ +(this|world)\\.[^;{}\\n]*;$");
    private static final Pattern FIELD = Pattern.compile("(?<=this\\.)[a-z]\\w{2,}(?= = )");

    private static final List<String> ADDITIONS = List.of(
            "Math.random();",
            "game.random('unused').next();",
            "if (game.tick === TICK) Math.random();",
            "if (game.tick === TICK) { this.release(); this.release(); }",
            "if (game.tick === TICK) game.pool('spare', { type: this.type, size: 0, whenEmpty: 'fail' }).spawn();",
            "if (game.tick === TICK) this.extra = { gems: 1 };",
            "this.extra = game.tick >= TICK && game.tick < TICK + 5 ? 1 : 0;",
            "this.extra = game.tick >= TICK && game.tick < TICK + 60 ? 1 : 0;",
            "if (game.tick === TICK) this.angle += 90; if (game.tick === TICK + 3) this.angle -= 90;",
            "if (game.tick === TICK) game.metrics.add('extra', 0);",
            "console.log('hello');");

    /** Changes the bundle in place, and says how. */
    String apply(Map<String, Object> bundle) {
        @SuppressWarnings("unchecked")
        var files = (Map<String, Object>) bundle.get("files");
        String file = pick(List.copyOf(files.keySet()));
        String text = (String) files.get(file);
        String tick = Integer.toString(1 + random.nextInt(100));
        String edited = switch (random.nextInt(8)) {
            case 0, 1 -> replaceOne(text, NUMBER, this::otherNumber);
            case 2 -> replaceOne(text, STATEMENT, _ -> "");
            case 3 -> renameAField(text);
            case 4 -> text;
            default -> replaceOne(text, HOOK, hook -> hook + pick(ADDITIONS).replace("TICK", tick));
        };
        if (edited.equals(text)) {
            return editTheScenario(bundle);
        }
        files.put(file, edited.contains("game.") ? edited + "\nimport { world as game } from 'tickpool';" : edited);
        return file + ": " + edited.lines().filter(line -> !text.contains(line)).toList();
    }

    private String editTheScenario(Map<String, Object> bundle) {
        String key = pick(Stream.of("types", "pools", "actors")
                .filter(bundle::containsKey)
                .toList());
        String json = Json.text(bundle.get(key));
        String edited = key.equals("pools") && random.nextBoolean()
                ? json.replaceAll(
                        "\"size\":(\\d+)", "\"reuse\":\"" + pick(List.of("fifo", "lowestIndex")) + "\",\"size\":$1")
                : replaceOne(json, NUMBER, this::otherNumber);
        bundle.put(key, Json.parse(edited));
        return key + ": " + edited;
    }

    private String otherNumber(String number) {
        var value = new BigDecimal(number);
        return (random.nextBoolean() ? value.add(BigDecimal.ONE) : value.add(value)).toPlainString();
    }

    private String renameAField(String text) {
        List<String> names =
                FIELD.matcher(text).results().map(MatchResult::group).toList();
        return names.isEmpty() ? text : text.replaceAll("(?<=this\\.)" + pick(names) + "\\b", "renamed");
    }

    private String replaceOne(String text, Pattern pattern, UnaryOperator<String> change) {
        List<MatchResult> places = pattern.matcher(text).results().toList();
        if (places.isEmpty()) {
            return text;
        }
        MatchResult place = pick(places);
        return text.substring(0, place.start()) + change.apply(place.group()) + text.substring(place.end());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
