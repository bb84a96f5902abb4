package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No label of the tree or of the nimbers is cut by the edge of its picture, as the real font draws it. */
class NumberLabelsIT {
    private static final List<String> TREES = List.of(
            "expr=3/4&compact=",
            "expr=-83/64",
            "expr=2^-999",
            "expr=-5/2&view=line",
            "expr=1000+1/3&view=line",
            "expr=w^w^w-1000&view=finite",
            "expr=w^w^w-1000",
            "expr=-w^-w/3+pi",
            "expr=w^(1/3)&compact=",
            "expr=1/(w+1)");
    private static final List<String> NIMBERS = List.of(
            "expr=6*13",
            "expr=200*150",
            "expr=200*150&view=map",
            "expr=kayles(10^100)",
            "expr=period(\"kayles\")&view=plot",
            "expr=heap(\"grundy\",2000)&view=plot&compact=");

    /** A mathematical font's line is far taller than its digits, so their height is taken from its size. */
    private static final String CUT_LABELS = """
            const picture = arguments[0], frame = picture.getBoundingClientRect();
            const margin = picture.querySelector('.gutter')?.getBoundingClientRect().right ?? frame.left;
            return [...picture.querySelectorAll('text')].filter(label => {
              const box = label.getBoundingClientRect(), size = label.getAttribute('font-size');
              const baseline = new DOMPoint(0, label.getAttribute('y')).matrixTransform(label.getScreenCTM()).y;
              return box.left < (label.closest('.node') ? margin : frame.left) - 1 || box.right > frame.right + 1
                  || baseline - 0.7 * size < frame.top || baseline > frame.bottom;
            }).map(label => label.textContent);""";

    @RegisterExtension
    final Reader reader = new Reader();

    @ParameterizedTest
    @ValueSource(ints = {320, 600, 1280})
    @ChromiumOnly("The font and the drawing are the same in every browser.")
    void everyLabelIsWhole(int width) {
        reader.resize(width);
        List<String> cut = new ArrayList<>();
        for (String tool : List.of("tree", "nimbers")) {
            reader.open(tool);
            for (String attributes : tool.equals("tree") ? TREES : NIMBERS) {
                show(attributes);
                ((List<?>) reader.script(CUT_LABELS, reader.find(".stage > svg")))
                        .forEach(label -> cut.add(label + " in " + attributes));
            }
        }
        assertEquals(List.of(), cut);
    }

    private void show(String attributes) {
        reader.script(
                "const tool = arguments[0]; delete tool.dataset.status;"
                        + "for (const name of ['view', 'size', 'compact']) tool.removeAttribute(name);"
                        + "for (const pair of arguments[1].split('&')) tool.setAttribute(...pair.split('='));",
                reader.element(),
                attributes);
        reader.seesStatus("exact");
        reader.await(
                () -> (Boolean) reader.script(
                        "const stage = arguments[0], drawn = stage.firstChild.viewBox.baseVal;"
                                + "return drawn.width === stage.clientWidth"
                                + " && (stage.matches('.descent') || drawn.height === stage.clientHeight)",
                        reader.find(".stage")),
                () -> attributes + " at its size");
    }
}
