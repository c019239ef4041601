package dev.tickpool.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.web.Api;
import dev.tickpool.web.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.awaitility.Awaitility;
import org.springframework.http.HttpMethod;

/** A client of the job routes. */
public record JobClient(Api api) {
    /** Takes the request's other keys as YAML, and gives the job's address. */
    public String submit(String keys, String scenario) {
        return tryToSubmit(keys, scenario).expect(202).headers().getFirst("Location");
    }

    public Reply tryToSubmit(String keys, String scenario) {
        var body = new LinkedHashMap<>(
                Documents.read("{" + keys + "}", null, DocumentLimits.DEFAULT).object());
        body.put(
                "scenario",
                Documents.read(Workspace.expand(scenario), null, DocumentLimits.DEFAULT)
                        .data());
        return api.send(
                HttpMethod.POST, "/v1/jobs", "application/json", Json.text(body).getBytes(UTF_8));
    }

    public Reply await(String path, Predicate<Reply> condition) {
        return Awaitility.await()
                .atMost(Duration.ofMinutes(3))
                .until(() -> api.get(path).expect(200), condition);
    }

    public Reply awaitEnd(String job) {
        return await(job, state -> !state.text("/status").matches("queued|running"));
    }

    /** From every page. */
    public List<Object> results(String job, int limit) {
        var items = new ArrayList<Object>();
        for (String after = "0"; !after.equals("null"); ) {
            Reply page =
                    api.get(job + "/results?limit=" + limit + "&after=" + after).expect(200);
            page.at("/items").forEach(item -> items.add(Json.parse(item.toString())));
            after = page.at("/next").toString();
        }
        return items;
    }
}
