package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.job.queue.JobQueue;
import dev.tickpool.job.queue.JobState;
import dev.tickpool.report.HtmlPage;
import dev.tickpool.text.Json;
import dev.tickpool.tool.JobRequest;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Jobs in the background. */
@RestController
@RequestMapping("/v1/jobs")
final class JobRoutes {
    private final JobQueue queue;

    JobRoutes(JobQueue queue) {
        this.queue = queue;
    }

    @PostMapping
    ResponseEntity<byte[]> submit(Body body) {
        JobState job = queue.submit(
                JobRequest.read(body.document().required(), body.limits()).submission());
        return Answers.at(HttpStatus.ACCEPTED, "/v1/jobs/" + job.id(), job);
    }

    @GetMapping
    ResponseEntity<byte[]> list(ServerHttpRequest request) {
        var query = new QueryString(request, "limit", "after");
        return Answers.ok(Page.of(queue.list(query.text("after", ""), query.limit() + 1), query.limit(), JobState::id));
    }

    @GetMapping("/{job}")
    ResponseEntity<byte[]> state(@PathVariable String job) {
        return Answers.ok(queue.find(job));
    }

    @GetMapping("/{job}/page")
    ResponseEntity<byte[]> page(@PathVariable String job) {
        String html = Json.MAPPER.readValue(queue.page(job), HtmlPage.class).html();
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .body(html.getBytes(UTF_8));
    }

    @GetMapping("/{job}/results")
    ResponseEntity<byte[]> results(@PathVariable String job, ServerHttpRequest request) {
        var query = new QueryString(request, "limit", "after");
        List<JobQueue.Result> found = queue.results(job, query.after(), query.limit() + 1);
        return Answers.ok(Page.of(found, query.limit(), JobQueue.Result::place).map(JobQueue.Result::data));
    }

    @DeleteMapping("/{job}")
    ResponseEntity<byte[]> cancel(@PathVariable String job, ServerHttpRequest request) {
        if (new QueryString(request, "purge").flag("purge")) {
            queue.purge(job);
            return Answers.nothing();
        }
        return Answers.ok(queue.cancel(job));
    }
}
