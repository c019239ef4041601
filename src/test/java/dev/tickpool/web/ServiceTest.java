package dev.tickpool.web;

import dev.tickpool.test.TickpoolTest;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.web.reactive.server.WebTestClient;

/** The base of tests that talk to one shared service. */
@TickpoolTest
public abstract class ServiceTest {
    protected Api api;

    @LocalServerPort
    protected int port;

    @BeforeEach
    void connect(@Autowired WebTestClient client) {
        api = new Api(client);
    }
}
