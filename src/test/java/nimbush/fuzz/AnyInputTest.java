package nimbush.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import nimbush.SmallStack;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Status;
import org.junit.jupiter.api.Test;

/** Whatever is typed, linked to or pressed gets an answer, on a small stack. {@code -Dseed=7} tries other inputs. */
class AnyInputTest {
    private static final long SEED = Long.getLong("seed", 1976);
    private static final SmallStack STACK = new SmallStack(700_000);

    @Test
    void anyTextGetsAnAnswerThatReadsBack() {
        Promises engine = Promises.inSteps(30);
        Typist typist = new Typist(SEED, true);
        STACK.run(() -> Stream.generate(typist::input).limit(400).forEach(engine::evaluate));
    }

    @Test
    void anyLinkAndAnyActionsGetAView() {
        Promises engine = Promises.inSteps(20);
        Typist typist = new Typist(SEED, false);
        STACK.run(() -> {
            for (int visit = 0; visit < 150; visit++) {
                Visitor visitor = new Visitor(typist);
                for (int step = 0; step < 4; step++) {
                    visitor.step(engine);
                }
            }
        });
    }

    @Test
    void noAnswerDependsOnWhatWasAskedBefore() {
        List<String> inputs = new ArrayList<>(Typist.quickInputs(SEED, 500));
        Promises first = Promises.inSteps(100_000);
        Map<String, AnswerText> answers = new HashMap<>();
        inputs.forEach(input -> answers.put(input, first.ask(input)));
        assertTrue(answers.values().stream()
                        .filter(answer -> answer.status() == Status.EXACT)
                        .count()
                > 200);
        Collections.shuffle(inputs, new Random(SEED));
        Promises second = Promises.inSteps(100_000);
        for (String input : inputs) {
            assertEquals(answers.get(input), second.ask(input), input);
            assertEquals(answers.get(input), Promises.inSteps(100_000).ask(input), input);
        }
    }
}
