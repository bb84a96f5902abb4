package nimbush;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("nimbush");

    /** Each package may use those in the rows above it, and none beside or below it. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("math"),
            List.of("ordinal", "game"),
            List.of("surreal", "nimber"),
            List.of("value"),
            List.of("rules"),
            List.of("play"),
            List.of("notation"),
            List.of("calc"),
            List.of("figure", "cli"),
            List.of("view"),
            List.of("render"),
            List.of("browser", "site"));

    private static final Set<String> WRONG_OR_HEAVY_UNDER_TEAVM = Set.of(
            "String.split",
            "String.matches",
            "String.replaceAll",
            "String.replaceFirst",
            "String.format",
            "String.formatted",
            "BigInteger.sqrt",
            "BigInteger.sqrtAndRemainder",
            "BigInteger.modPow",
            "BigInteger.setBit",
            "BigInteger.flipBit",
            "BigInteger.doubleValue",
            "BigInteger.hashCode",
            "Math.random");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "nimbush." + name + "..").toArray(String[]::new);
    }

    @Test
    void theArrowsBetweenPackagesPointOneWay() {
        List<String> above = new ArrayList<>();
        for (List<String> layer : LAYERS) {
            for (String name : layer) {
                Stream<String> forbidden = LAYERS.stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name) && !above.contains(other));
                noClasses()
                        .that()
                        .resideInAPackage("nimbush." + name + "..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(forbidden))
                        .allowEmptyShould(true)
                        .check(CLASSES);
            }
            above.addAll(layer);
        }
        classes().should().resideInAnyPackage(packages(above.stream())).check(CLASSES);
    }

    @Test
    void numbersKnowNothingOfGames() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of("surreal", "nimber")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("nimbush.game..")
                .check(CLASSES);
    }

    @Test
    void theWidgetsDoNotShipASecondEngine() {
        classes()
                .that()
                .resideInAnyPackage("nimbush.browser.widget..", "nimbush.browser.wire..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "nimbush.browser.widget..", "nimbush.browser.wire..", "java..", "org.teavm..", "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void theExporterKnowsFiguresButNoMathematics() {
        classes()
                .that()
                .resideInAPackage("nimbush.browser.export")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "nimbush.browser.export",
                        "nimbush.figure",
                        "j2html..",
                        "java..",
                        "org.teavm..",
                        "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void onlyTheBrowserPackagesImportTeaVm() {
        noClasses()
                .that()
                .resideOutsideOfPackage("nimbush.browser..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.teavm..")
                .check(CLASSES);
    }

    @Test
    void compiledCodeAvoidsWhatTeaVmGetsWrongOrMakesHeavy() {
        noClasses()
                .that()
                .resideOutsideOfPackages("nimbush.site..", "nimbush.browser")
                .should()
                .accessTargetWhere(describe(
                        "is wrong or heavy under TeaVM",
                        access -> access instanceof JavaCodeUnitAccess<?>
                                && WRONG_OR_HEAVY_UNDER_TEAVM.contains(
                                        access.getTargetOwner().getSimpleName() + "." + access.getName())))
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("java.util.regex..", "java.text..")
                .orShould()
                .dependOnClassesThat()
                .haveFullyQualifiedName("java.util.Random")
                .check(CLASSES);
    }

    @Test
    void viewsNeverWriteUnescapedMarkup() {
        noClasses()
                .that()
                .resideOutsideOfPackage("nimbush.site..")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("UnescapedText")
                .orShould()
                .accessTargetWhere(
                        describe("is rawHtml", access -> access.getName().equals("rawHtml")))
                .check(CLASSES);
    }

    @Test
    void thePublicPackageHoldsOnlyWhatIsPromised() {
        Set<String> exported = new TreeSet<>();
        for (JavaClass type : CLASSES) {
            if (type.getPackageName().equals("nimbush.calc")
                    && type.getModifiers().contains(JavaModifier.PUBLIC)) {
                exported.add(type.getSimpleName());
            }
        }
        assertEquals(Set.of("Answer", "Calculator", "Note", "Status"), exported);
    }
}
