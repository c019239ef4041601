package dev.tickpool.web;

import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The OpenAPI file, and Swagger UI on it. */
@RestController
final class DocsRoutes {
    @GetMapping("/openapi.yaml")
    ResponseEntity<Resource> specification() {
        return file("openapi.yaml", MediaType.APPLICATION_YAML);
    }

    /** Also at the addresses that users of other Spring services will try. */
    @GetMapping({"/docs", "/swagger-ui", "/swagger-ui/", "/swagger-ui.html", "/swagger-ui/index.html"})
    ResponseEntity<Resource> swaggerUi() {
        return file("docs.html", MediaType.TEXT_HTML);
    }

    private static ResponseEntity<Resource> file(String name, MediaType type) {
        return ResponseEntity.ok().contentType(type).body(new ClassPathResource(name, DocsRoutes.class));
    }
}
