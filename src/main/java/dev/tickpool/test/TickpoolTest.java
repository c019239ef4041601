package dev.tickpool.test;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.webtestclient.autoconfigure.AutoConfigureWebTestClient;
import org.springframework.test.context.ContextConfiguration;

/**
 * Starts Tickpool for a JUnit test, on a random loopback port and with nothing on disk, and provides a {@code
 * WebTestClient} for it. A parameter of the type {@link Tickpool} gets a typed fixture on top of that client.
 *
 * <p>Add your own {@code Poolable} beans with {@code @Import} or a nested {@code @TestConfiguration}, and change
 * settings with {@code @TestPropertySource}. Your project's {@code application.properties} is not read.
 */
@Documented
@Inherited
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "spring.config.name=tickpool-server",
            "spring.config.location=classpath:/tickpool-server.properties",
            "spring.main.web-application-type=reactive",
            "spring.datasource.url=",
            "server.address=127.0.0.1",
            "tickpool.data=:memory:",
            "tickpool.token="
        })
@ExtendWith(TickpoolResolver.class)
@ContextConfiguration(loader = ServerLoader.class)
@AutoConfigureWebTestClient(timeout = "2m")
public @interface TickpoolTest {}
