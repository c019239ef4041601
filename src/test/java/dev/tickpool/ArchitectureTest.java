package dev.tickpool;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the arrows that CONTRIBUTING.md lists. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.tickpool");

    private static String[] ours(String packages) {
        return Stream.of(packages.split(" +"))
                .map(name -> "dev.tickpool." + name + "..")
                .toArray(String[]::new);
    }

    /** Each may also use what those use: a summary has the engine's reports in it. */
    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource(textBlock = """
            api,      api
            engine,   api
            bulletml, api engine
            script,   api engine scenario.module
            scenario, api engine bulletml
            world,    api engine bulletml script scenario
            runner,   api engine bulletml script scenario world client
            server,   api engine bulletml script scenario world runner
            report,   report
            play,     api engine bulletml script scenario world runner
            job,      api engine bulletml script scenario world runner play
            tool,     api engine bulletml script scenario world runner play job report
            store,    api engine bulletml script scenario world runner server job tool
            web,      api engine bulletml script scenario world runner server job tool report
            client,   client
            debug,    api engine bulletml script scenario world runner play job tool.run
            cli,      api engine bulletml script scenario world runner server play job tool report client debug
            resident, client cli runner script
            pack,     client cli runner script
            text,     text
            """)
    void aPackageUsesOnlyThoseBelowIt(String name, String below) {
        classes()
                .that()
                .resideInAnyPackage(ours(name))
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                ours(name + " " + below + (name.matches("api|client") ? "" : " text")))
                        .or(JavaClass.Predicates.resideOutsideOfPackage("dev.tickpool..")))
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"engine.(*)..", "engine.collision.(*)..", "script.graal.(*)..", "tool.(*)..", "tool.audit.(*).."
            })
    void noArrowRunsBackAmongTheFoldersOf(String folders) {
        slices().matching("dev.tickpool." + folders).should().beFreeOfCycles().check(PRODUCT);
    }

    /** Sizing asks the audit whether state is kept, and pages borrow a run's plots. */
    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource({
        "kit, kit",
        "run, kit trace",
        "audit, kit",
        "diff, kit",
        "tune, kit",
        "test, kit run",
        "sweep, kit run",
        "size, kit run audit trace",
        "trace, trace"
    })
    void aToolUsesOnlyTheseOthers(String name, String others) {
        classes()
                .that()
                .resideInAnyPackage(ours("tool." + name))
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                ours((name + " " + others).replaceAll("\\S+", "tool.$0")))
                        .or(JavaClass.Predicates.resideOutsideOfPackage("dev.tickpool.tool..")))
                .check(PRODUCT);
    }

    @Test
    void thePublicApiNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage(ours("api"))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.tickpool.api..", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void theEngineNeedsOnlyTheJdkAndPrimitiveCollections() {
        classes()
                .that()
                .resideInAnyPackage(ours("engine"))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.tickpool..", "java..", "org.jspecify..", "it.unimi.dsi..")
                .check(PRODUCT);
    }

    @Test
    void whatARunNeedsHasNoSpringInIt() {
        noClasses()
                .that()
                .resideInAnyPackage(ours("engine bulletml script scenario world runner play job tool report"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheScriptPackageKnowsGraal() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ours("script"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.graalvm..")
                .check(PRODUCT);
    }

    @Test
    void onlyScriptGraalKnowsItsInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ours("script.graal"))
                // It uses only the parser, so that imports are found as the engine will find them.
                .and()
                .doNotHaveSimpleName("SyntaxReader")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.oracle..")
                .check(PRODUCT);
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackageName).distinct())
                .allSatisfy(name -> assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                        .content()
                        .contains("/**", "@NullMarked"));
    }
}
