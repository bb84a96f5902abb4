package nimbush;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nimbush.draw.board.BoardFigure;
import nimbush.games.GameList;
import nimbush.games.definition.GameDefinition;
import nimbush.rules.Move;
import nimbush.rules.Position;
import nimbush.rules.Ruleset;
import nimbush.ui.board.GameBoard;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("nimbush");

    /** Each package may use those in the rows above it, and none beside or below it. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("base", "element"),
            List.of("number", "rules"),
            List.of("canonical"),
            List.of("value"),
            List.of("theory"),
            List.of("play", "language"),
            List.of("functions", "draw"),
            List.of("ui"),
            List.of("games"),
            List.of("widgets", "calc", "cli"),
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

    /** So nothing above {@code games} in that list can name a game. */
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

    /** A package and each of its subpackages are slices, at every depth. */
    @Test
    void packagesFormNoCycleAtAnyDepth() {
        int deepest = CLASSES.stream().mapToInt(type -> path(type).size()).max().orElseThrow();
        for (int depth = 2; depth <= deepest; depth++) {
            int kept = depth;
            slices().assignedFrom(new SliceAssignment() {
                        @Override
                        public SliceIdentifier getIdentifierOf(JavaClass type) {
                            return path(type).get(0).equals("nimbush")
                                    ? SliceIdentifier.of(
                                            path(type).stream().limit(kept).collect(Collectors.joining(".")))
                                    : SliceIdentifier.ignore();
                        }

                        @Override
                        public String getDescription() {
                            return "the first " + kept + " names of a package";
                        }
                    })
                    .should()
                    .beFreeOfCycles()
                    .check(CLASSES);
        }
    }

    private static List<String> path(JavaClass type) {
        return List.of(type.getPackageName().split("\\.", -1));
    }

    @Test
    void noTwoClassesShareAName() {
        Set<String> names = new TreeSet<>();
        for (JavaClass type : new ClassFileImporter().importPackages("nimbush")) {
            if (type.isTopLevelClass() && !type.getSimpleName().equals("package-info")) {
                assertTrue(names.add(type.getSimpleName()), type.getName());
            }
        }
    }

    /** The layers say this of the package {@code rules}. A game's rules share a folder with its board. */
    @Test
    void rulesImportNoDrawing() {
        noClasses()
                .that(assignableTo(Position.class)
                        .or(assignableTo(Ruleset.class))
                        .or(assignableTo(Move.class)))
                .or()
                .resideInAnyPackage("nimbush.games..rules", "nimbush.games..engine")
                .should()
                .dependOnClassesThat(resideInAnyPackage("nimbush.draw..", "nimbush.ui..", "j2html..")
                        .or(assignableTo(BoardFigure.class))
                        .or(assignableTo(GameBoard.class)))
                .check(CLASSES);
    }

    /** Hackenbush and the heap games have widgets of their own, which are about them. */
    @Test
    void outsideItsFolderAGameIsNamedInAtMostTwoFiles() throws IOException {
        List<Path> files;
        try (Stream<Path> source = Files.walk(Path.of("src/main/java"));
                Stream<Path> styles = Files.walk(Path.of("web/css"))) {
            files = Stream.concat(source, styles).filter(Files::isRegularFile).toList();
        }
        for (GameDefinition game : GameList.ALL) {
            String folder = game.getClass().getPackageName();
            if (folder.contains("hackenbush") || folder.endsWith("heap")) {
                continue;
            }
            Pattern name = Pattern.compile(
                    Pattern.quote(folder) + "|\\b" + game.samples().get(0).name() + "\\b|[\" `]"
                            + game.functions().get(0).name() + "\\([^)]");
            List<Path> naming = new ArrayList<>();
            for (Path file : files) {
                if (!file.getParent().endsWith(folder.replace('.', '/'))
                        && name.matcher(Files.readString(file)).find()) {
                    naming.add(file);
                }
            }
            assertTrue(naming.size() <= 2, folder + " is named in " + naming);
        }
    }

    @Test
    void theWidgetsDoNotShipASecondEngine() {
        classes()
                .that()
                .resideInAnyPackage("nimbush.browser.widget..", "nimbush.browser.wire..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "nimbush.browser.widget..",
                        "nimbush.browser.wire..",
                        "nimbush.element..",
                        "java..",
                        "org.teavm..",
                        "org.jspecify..")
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
                        "nimbush.browser.export", "nimbush.draw", "j2html..", "java..", "org.teavm..", "org.jspecify..")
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
