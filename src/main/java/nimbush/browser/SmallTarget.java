package nimbush.browser;

import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.MutableClassHolderSource;
import org.teavm.model.Program;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.transformation.BoundCheckInsertion;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.spi.AbstractRendererListener;

/**
 * JavaScript that checks only indices, and is laid out for gzip. TeaVM's plugins look for their host among the interfaces
 * that the class itself declares, so it repeats one.
 */
final class SmallTarget extends JavaScriptTarget implements TeaVMJavaScriptHost {
    SmallTarget() {
        add(new AbstractRendererListener() {
            @Override
            public void begin(RenderingManager renderer, BuildTarget folder) {
                RepetitiveNames.install(renderer);
            }
        });
    }

    /** A cast that is not checked does nothing, but would be written as {@code b=b} and hold a variable. */
    @Override
    public void beforeOptimizations(Program code, MethodReader method) {
        for (BasicBlock block : code.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof CastInstruction cast) {
                    AssignInstruction copy = new AssignInstruction();
                    copy.setAssignee(cast.getValue());
                    copy.setReceiver(cast.getReceiver());
                    cast.replace(copy);
                }
            }
        }
    }

    @Override
    public void afterOptimizations(Program code, MethodReader method) {
        new BoundCheckInsertion().transformProgram(code, method.getReference());
    }

    /** Gzip looks back only 32 kB. In order of name, a class stands beside its lambdas and the rest of its package. */
    @Override
    public void emit(ListableClassHolderSource classes, BuildTarget folder, String file) {
        MutableClassHolderSource sorted = new MutableClassHolderSource();
        classes.getClassNames().stream().sorted().map(classes::get).forEach(sorted::putClassHolder);
        super.emit(sorted, folder, file);
    }
}
