package dev.tickpool;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickpool.store.Databases;
import java.nio.file.Path;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.StringUtils;

/** The database, which Flyway brings up to date. It takes no lock, so any number of workers can share it. */
@Configuration(proxyBeanMethods = false)
class StoreBeans {
    private static final String NO_FOLDER = ":memory:";

    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(DataSourceProperties given, @Value("${tickpool.data}") String folder) {
        String url = given.getUrl();
        if (url == null || !StringUtils.hasText(url)) {
            url = folder.equals(NO_FOLDER) ? Databases.inMemory() : Databases.inFolder(Path.of(folder));
        }
        HikariDataSource pool = Databases.pool(url);
        pool.setUsername(given.getUsername());
        pool.setPassword(given.getPassword());
        return pool;
    }
}
