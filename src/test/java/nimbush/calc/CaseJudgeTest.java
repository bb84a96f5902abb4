package nimbush.calc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The judge of the case files can fail. Columns are the answer, the expected value and the fault. */
class CaseJudgeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            {2,1|0}          @ {2|0}      @ a dominated option
            {2|0,1}          @ {2|0}      @ a dominated option
            {3|{2,1|0}}      @ {3|{2|0}}  @ a dominated option
            +-(1,2)          @ {2|-2}     @ a dominated option
            tiny({2,1|1})    @ tiny({2|1}) @ a dominated option
            {^|^}            @ ^^*        @ a reversible option
            {v|v}            @ vv*        @ a reversible option
            {2,2|0}          @ {2|0}      @ a repeated option
            1+{1|-1}         @ {2|0}      @ a sum that is not worked out
            ^+^              @ ^^         @ a sum that is not worked out
            0+^              @ ^          @ a sum that is not worked out
            {2/2|0}          @ {1|0}      @ a fraction that is not in lowest terms
            {0|0}            @ *          @ another text
            {0|1}            @ 1/2        @ another text
            ^*               @ ^          @ another value
            tiny(2)          @ miny(2)    @ another value
            *(1+w)           @ *w         @ another text
            w+1              @ w          @ another value
            ^*               @ {*,0|0}    @
            ^^*              @ {0|^}      @
            ^<2>             @ {0|v*}     @
            ^[2]             @ {^|*}      @
            1/2+miny(1)      @ {{3/2|1/2}|1/2} @
            +-(*,^)          @ {^,*|v,*}  @
            """)
    void onlyTheSimplestFormOfTheRightValuePasses(String text, String expected, String fault) {
        assertEquals(Optional.ofNullable(fault), new CaseJudge().fault(text, expected));
    }
}
