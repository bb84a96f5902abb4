package nimbush.site;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
                    <msup><mi>ω</mi><mn>2</mn></msup> @ ω²
                    <msup><mi>ω</mi><msup><mi>ω</mi><mi>ω</mi></msup></msup> @ ω^(ω^ω)
                    <msub><mi>ε</mi><mn>0</mn></msub> @ ε₀
                    <mfrac><mi>ω</mi><mn>2</mn></mfrac> @ ω/2
                    <mfrac><mn>1</mn><mrow><mi>ω</mi><mo>+</mo><mn>1</mn></mrow></mfrac> @ 1/(ω+1)
                    <msqrt><mi>ω</mi></msqrt> @ √ω
                    <td>2<sup>10</sup></td><td>&lt;b&gt;<br>c</td></tr><p>d @ 2¹⁰ &lt;b&gt; c d
                    """)
    void mathematicsKeepsItsMeaning(String html, String text) {
        assertEquals(text, PlainText.of(html));
    }
}
