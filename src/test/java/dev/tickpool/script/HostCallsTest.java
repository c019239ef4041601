package dev.tickpool.script;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tickpool.script.graal.Calls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The compiler cannot tell that a public method of a {@link Calls} has no case, and the function would only throw. */
class HostCallsTest {
    static List<JavaClass> calls() {
        return new ClassFileImporter()
                .importPackages("dev.tickpool.script.host").stream()
                        .filter(type -> type.isAssignableTo(Calls.class))
                        .toList();
    }

    @ParameterizedTest
    @MethodSource("calls")
    void everyPublicMethodHasItsCase(JavaClass type) throws IOException {
        String source = Files.readString(Path.of("src/main/java", type.getName().replace('.', '/') + ".java"));

        assertThat(type.getMethods())
                .filteredOn(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                .filteredOn(method -> !method.getName().equals("call"))
                .isNotEmpty()
                .allSatisfy(method -> assertThat(source).contains("case \"" + method.getName() + "\" ->"));
    }
}
