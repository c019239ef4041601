package dev.tickpool.web.access;

import dev.tickpool.text.InputError;
import java.net.InetAddress;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Refuses to start a server that others could reach without a token. */
@Configuration(proxyBeanMethods = false)
@Import(TokenSecurity.class)
public class AccessBeans {
    @Bean
    OriginGuard originGuard(
            ServerProperties server,
            @Value("${tickpool.token:}") String token,
            @Value("${tickpool.allowed-hosts:}") List<String> allowedHosts) {
        InetAddress address = server.getAddress();
        boolean wide = address == null || !address.isLoopbackAddress();
        if (wide && token.isBlank()) {
            throw new InputError(
                    "listening beyond loopback needs a token: set the environment variable TICKPOOL_TOKEN to a secret");
        }
        return new OriginGuard(allowedHosts, wide);
    }
}
