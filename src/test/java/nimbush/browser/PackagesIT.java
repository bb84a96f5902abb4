package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nimbush.calc.Calculator;
import nimbush.site.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The zip, the npm tarball and the jar, each used outside the checkout. */
@ChromiumOnly("The packages hold the files that the other tests open in each browser.")
class PackagesIT {
    @RegisterExtension
    final Reader reader = new Reader();

    @TempDir
    Path folder;

    private String run(String... command) throws IOException, InterruptedException {
        return new Shell(folder).run(command);
    }

    private static void assertCarriesNotices(Path site) throws IOException {
        String notices = Files.readString(site.resolve("NOTICES.txt"));
        List.of("TeaVM", "j2html", "STIX", "Apache License").forEach(name -> assertTrue(notices.contains(name), name));
        assertTrue(Files.readString(site.resolve("fonts/LICENSE.txt")).contains("Open Font License"));
    }

    @Test
    void theZipWorksWhereverItIsUnpacked() throws IOException {
        Path target = folder.resolve("my lessons");
        try (FileSystem zip = FileSystems.newFileSystem(Chromium.WWW.resolve("nimbush.zip"));
                Stream<Path> entries = Files.walk(zip.getPath("nimbush"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path file = target.resolve(entry.toString());
                Files.createDirectories(file.getParent());
                Files.copy(entry, file);
            }
        }
        reader.openAt(target.resolve("nimbush").toUri().toString(), "nimbers");
        reader.seesValue("*15");
        assertFalse(reader.driver().getPageSource().contains("nimbush.zip"));
        assertCarriesNotices(target.resolve("nimbush"));
    }

    @Test
    void theTarballEvaluatesFromRequireAndFromImport() throws IOException, InterruptedException {
        assumeTrue(Chromium.onPath("npm").isPresent(), "there is no npm on the PATH");
        new Shell(folder).installPackage();
        assertEquals("1/2", run("node", "-p", "require('nimbush').evaluate('{1/4 | 1}').text"));
        assertEquals(
                "*15",
                run(
                        "node",
                        "--input-type=module",
                        "-e",
                        "import {evaluate} from 'nimbush'; console.log(evaluate('nimprod(*6, *13)').text)"));
        Path installed = folder.resolve("node_modules/nimbush");
        String declarations = Files.readString(installed.resolve("nimbush-engine.d.ts"));
        for (String field : run("node", "-p", "Object.keys(require('nimbush').evaluate('1')).join()")
                .split(",", -1)) {
            assertTrue(declarations.contains("  " + field + ": "), field);
        }
        assertCarriesNotices(installed);
        Path page = Files.writeString(
                folder.resolve("post.html"),
                "<!doctype html><script src=node_modules/nimbush/nimbush.js></script><cgt-tree expr=5/8></cgt-tree>");
        reader.driver().get(page.toUri().toString());
        reader.attendTo("tree");
        reader.seesValue("5/8");
    }

    @Test
    void aSeparateProgramNeedsOnlyTheJar() throws IOException, InterruptedException {
        List<String> inputs = List.of(
                "{1/4 | 1}", "sqrt(w + 1)", "domineering(2, 3) + nim(3)", "*w^3", "stalk(\"BRG\")", "2*3", "1 +");
        Files.write(folder.resolve("inputs"), inputs);
        Files.writeString(folder.resolve("Ask.java"), """
                class Ask {
                    public static void main(String[] arguments) throws Exception {
                        for (String input : java.nio.file.Files.readAllLines(java.nio.file.Path.of("inputs"))) {
                            nimbush.calc.Answer answer = new nimbush.calc.Calculator().evaluate(input);
                            System.out.println(answer.status() + " " + answer.latex() + ".");
                        }
                    }
                }
                """);
        Path jar = Files.copy(Shell.built(".jar"), folder.resolve("nimbush.jar"));
        String java = String.join(File.separator, System.getProperty("java.home"), "bin", "java");
        assertEquals(
                inputs.stream()
                        .map(new Calculator()::evaluate)
                        .map(answer -> answer.status() + " " + answer.latex() + ".")
                        .toList(),
                run(java, "-cp", jar.toString(), "Ask.java").lines().toList());
    }

    @Test
    void thePackageAndTheJarHaveTheSameEval() throws IOException, InterruptedException {
        assumeTrue(Chromium.onPath("npm").isPresent(), "there is no npm on the PATH");
        Shell shell = new Shell(folder);
        String nimbush = shell.installPackage();
        String java = String.join(File.separator, System.getProperty("java.home"), "bin", "java");
        String jar = Shell.built(".jar").toString();
        assertEquals("1/2", shell.run(nimbush, "eval", "{0|1}"));
        assertEquals(shell.run(nimbush, "eval", "--help"), shell.run(java, "-jar", jar, "--help"));
        assertEquals(shell.run(nimbush, "--version"), shell.run(java, "-jar", jar, "--version"));
        Shell.Result unknown = shell.attempt("", nimbush, "evaluate");
        assertEquals(2, unknown.status());
        assertTrue(unknown.err().contains("there is no command"), unknown.err());
        Files.writeString(folder.resolve("sums.txt"), "g = ω/2\ng + g\n2*3\nfoo\n");
        Shell.Result node = shell.attempt("↑ + ∗", nimbush, "eval", "--format", "json", "sums.txt", "-");
        assertEquals(node, shell.attempt("↑ + ∗", java, "-jar", jar, "eval", "--format", "json", "sums.txt", "-"));
        assertEquals(1, node.status());
        assertEquals(
                run("node", "-p", "JSON.stringify(require('nimbush').evaluate('2*3'))"),
                node.out().lines().toList().get(1));
        assertTrue(node.err().contains("sums.txt:4: error"), node.err());
    }

    @Test
    void theSiteIsWrittenTheSameTwice() throws IOException {
        Files.createSymbolicLink(folder.resolve("teavm"), Chromium.WWW.resolveSibling("teavm"));
        Site.main(new String[] {".", folder.toString()});
        assertEquals(-1, Files.mismatch(Chromium.WWW.resolve("nimbush.zip"), folder.resolve("www/nimbush.zip")));
    }
}
