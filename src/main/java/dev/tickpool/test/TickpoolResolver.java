package dev.tickpool.test;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.springframework.test.context.junit.jupiter.SpringExtension;
import org.springframework.test.web.reactive.server.WebTestClient;

/** Gives a {@link Tickpool} to each parameter of that type, and ends it with the test, or with the class in a {@code @BeforeAll}. */
final class TickpoolResolver implements ParameterResolver {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(Tickpool.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext test) {
        return parameter.getParameter().getType() == Tickpool.class;
    }

    @Override
    public Tickpool resolveParameter(ParameterContext parameter, ExtensionContext test) {
        var tickpool = new Tickpool(SpringExtension.getApplicationContext(test).getBean(WebTestClient.class));
        AutoCloseable ending =
                () -> tickpool.endTest(test.getExecutionException().isEmpty());
        test.getStore(NAMESPACE).put(tickpool, ending);
        return tickpool;
    }
}
