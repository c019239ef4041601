package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleRequest;
import com.atlassian.oai.validator.model.SimpleResponse;
import com.atlassian.oai.validator.report.SimpleValidationReportFormat;
import com.atlassian.oai.validator.report.ValidationReport;
import java.nio.file.Path;
import org.springframework.test.web.reactive.server.EntityExchangeResult;
import org.springframework.web.util.UriComponentsBuilder;

/** Holds exchanges to openapi.yaml: every response, and every request that the service accepted. */
final class OpenApiContract {
    private static final OpenApiInteractionValidator VALIDATOR = OpenApiInteractionValidator.createForSpecificationUrl(
                    Path.of("openapi.yaml").toUri().toString())
            .build();

    private OpenApiContract() {}

    static void check(EntityExchangeResult<?> exchange) {
        var response = SimpleResponse.Builder.status(exchange.getStatus().value());
        exchange.getResponseHeaders().forEach(response::withHeader);
        if (hasBytes(exchange.getResponseBodyContent())) {
            response.withBody(exchange.getResponseBodyContent());
        }
        Request request = request(exchange);
        ValidationReport report = exchange.getStatus().isError()
                ? VALIDATOR.validateResponse(request.getPath(), request.getMethod(), response.build())
                : VALIDATOR.validate(request, response.build());

        assertThat(report.hasErrors())
                .withFailMessage(
                        () -> SimpleValidationReportFormat.getInstance().apply(report) + exchange)
                .isFalse();
    }

    private static Request request(EntityExchangeResult<?> exchange) {
        var request = new SimpleRequest.Builder(
                exchange.getMethod().name(), exchange.getUrl().getRawPath());
        exchange.getRequestHeaders().forEach(request::withHeader);
        UriComponentsBuilder.fromUri(exchange.getUrl()).build().getQueryParams().forEach(request::withQueryParam);
        if (hasBytes(exchange.getRequestBodyContent())) {
            request.withBody(exchange.getRequestBodyContent());
        } else {
            // The validator wants a type even where an optional body is left out.
            request.withContentType("application/json");
        }
        return request.build();
    }

    private static boolean hasBytes(byte[] body) {
        return body != null && body.length > 0;
    }
}
