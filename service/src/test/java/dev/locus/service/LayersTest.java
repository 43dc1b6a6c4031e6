package dev.locus.service;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final List<String> LAYERS = Stream.of(
                    ".source",
                    ".math",
                    ".lexer",
                    ".parser",
                    ".operation",
                    ".semantic",
                    ".runtime",
                    ".tier..",
                    ".engine",
                    ".actuator",
                    ".optimizer",
                    "",
                    ".service.request",
                    ".service.grading",
                    ".service.stages",
                    ".service.classroom",
                    ".service.report",
                    ".service.checking",
                    ".service.assignment",
                    ".service.admission",
                    ".service.transport",
                    ".service.http",
                    ".service.cli")
            .map(layer -> "dev.locus" + layer)
            .toList();
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.locus");

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new))
                    .check(ALL);
        }
    }

    @Test
    void everyPackageIsALayer() {
        noClasses()
                .should()
                .resideOutsideOfPackages(LAYERS.toArray(String[]::new))
                .check(ALL);
    }

    @Test
    void noRouteCanRunACommand() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..checking", "..cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..checking")
                .check(ALL);
    }

    @Test
    void tiersDoNotKnowEachOther() {
        slices().matching("dev.locus.tier.(*)..")
                .should()
                .notDependOnEachOther()
                .check(ALL);
    }

    @Test
    void onlyTheHttpDoorKnowsHttp() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..transport", "..http", "..cli")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.javalin..", "org.eclipse.jetty..", "java.net..")
                .check(ALL);
    }

    @Test
    void theInterpreterNeitherPrintsNorSharesState() {
        JavaClasses interpreter = ALL.that(JavaClass.Predicates.resideOutsideOfPackage("dev.locus.service.."));
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(interpreter);
        fields().that().areStatic().should().beFinal().check(interpreter);
    }
}
