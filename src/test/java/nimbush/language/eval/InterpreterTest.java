package nimbush.language.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nimbush.games.GameList;
import org.junit.jupiter.api.Test;

class InterpreterTest {
    private final Workspace workspace = new Workspace(GameList.LIBRARY);

    private Evaluation evaluate(String text) {
        workspace.begin(60_000);
        return workspace.evaluate(text);
    }

    private String text(Trace trace) {
        return workspace.display(trace).unicode();
    }

    @Test
    void aTraceHoldsEachPartInTheArithmeticThatItWasEvaluatedIn() {
        Trace product = evaluate("ordinal((1 + w) × 2)").trace().parts().get(0);
        assertEquals(List.of("ω", "2"), product.parts().stream().map(this::text).toList());
    }

    @Test
    void aNameLeadsToTheDefinitionThatWasInScope() {
        Definitions earlier = Definitions.none(workspace.library()).with("g = {1|0}; h = g + 1");
        workspace.begin(60_000);
        Trace sum = workspace.evaluate("g = 5; g + h", earlier).trace();

        assertEquals("5", text(sum.parts().get(0).resolved()));
        Trace oldG = sum.parts().get(1).resolved().parts().get(0).resolved();
        assertTrue(oldG.isForm());
        assertEquals("{1|0}", text(oldG));
    }
}
