package dev.tickpool.test;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs the {@code *.test.js} and {@code *.test.ts} below a folder as JUnit tests, one for each, just as {@code tickpool
 * test} does. It starts no server, and the method's own body is left empty:
 *
 * {@snippet :
 * @ScriptTests("src/main/enemies")
 * void enemies() {}
 * }
 */
@Documented
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(ScriptTestProvider.class)
public @interface ScriptTests {
    /** Folders to search, and test files. Under Maven, a relative path starts at the project's folder. */
    String[] value();

    /** As {@code --grep}. */
    String grep() default "";
}
