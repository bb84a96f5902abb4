package nimbush.browser;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import nimbush.browser.export.Export;
import nimbush.browser.widget.Widgets;
import nimbush.browser.worker.Engine;
import nimbush.browser.worker.LightEngine;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.builder.BuildException;
import org.teavm.tooling.builder.BuildResult;
import org.teavm.tooling.builder.BuildStrategy;
import org.teavm.tooling.builder.InProcessBuildStrategy;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Has TeaVM compile what runs in a browser. It does the job of TeaVM's Maven plugin in a JVM of its own, where the
 * build can fix the identity hashes on which TeaVM's output depends.
 */
public final class Programs {
    private static final String WASM_RUNTIME = "/org/teavm/backend/wasm/wasm-gc-runtime.min.js";

    private record Program(Class<?> entry, String file) {}

    private static final List<Program> ALL = List.of(
            new Program(Widgets.class, "widgets.js"),
            new Program(Export.class, "export.js"),
            new Program(LightEngine.class, "light.js"),
            new Program(Engine.class, "engine.js"),
            new Program(Engine.class, "engine.wasm"));

    private Programs() {}

    /** Takes the folder to write in, and then the files to make, if not all are wanted. */
    public static void main(String[] arguments) throws BuildException, IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        for (Program program : ALL) {
            if (arguments.length == 1 || List.of(arguments).contains(program.file)) {
                System.out.println("Compiling " + program.file);
                compile(program, folder);
            }
        }
        try (InputStream runtime = Objects.requireNonNull(Programs.class.getResourceAsStream(WASM_RUNTIME))) {
            Files.write(folder.resolve("wasm-runtime.js"), runtime.readAllBytes());
        }
    }

    private static void compile(Program program, Path folder) throws BuildException {
        boolean wasm = program.file.endsWith(".wasm");
        BuildStrategy teaVm = new InProcessBuildStrategy();
        teaVm.init();
        teaVm.setClassPathEntries(List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)));
        teaVm.setMainClass(program.entry.getName());
        teaVm.setEntryPointName("main");
        teaVm.setTargetDirectory(folder.toString());
        teaVm.setTargetFileName(program.file);
        teaVm.setTargetType(wasm ? TeaVMTargetType.WEBASSEMBLY_GC : TeaVMTargetType.JAVASCRIPT);
        teaVm.setJsModuleType(JSModuleType.COMMON_JS);
        teaVm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        teaVm.setObfuscated(true);
        // Wasm checks each index, cast and null itself, and traps. TeaVM's checks on top halve a tight loop's speed.
        teaVm.setStrict(!wasm);
        BuildResult result = teaVm.build();
        TeaVMProblemRenderer.describeProblems(
                result.getCallGraph(), result.getProblems(), new ConsoleTeaVMToolLog(false));
        if (!result.getProblems().getSevereProblems().isEmpty()) {
            throw new IllegalStateException("TeaVM could not compile " + program.file + ".");
        }
    }
}
