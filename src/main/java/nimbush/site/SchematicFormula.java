package nimbush.site;

import static j2html.TagCreator.tag;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sets a formula about any G or x, which the engine cannot evaluate: {@code x^L < x}, {@code 2^(n+1)}, {@code "mex"}. */
final class SchematicFormula {
    private static final Pattern TOKEN =
            Pattern.compile("([\\^_])(?:\\(([^)]*)\\)|(\\d+|.))|\"([^\"]*)\"|(\\d+(?:\\.\\d+)?)|(\\S)");
    private static final String VALUES = "∗↑↓⇑⇓…∞′";
    private static final String TIGHT = "(){}/√:";

    private SchematicFormula() {}

    static DomContent of(String formula) {
        return tag("math").with(row(formula));
    }

    private static ContainerTag<?> row(String formula) {
        List<DomContent> row = new ArrayList<>();
        boolean afterValue = false;
        for (Matcher token = TOKEN.matcher(formula); token.find(); ) {
            String sign = token.group().replace('-', '−').replace('*', '∗');
            if (token.group(1) != null) {
                DomContent script = row(token.group(2) == null ? token.group(3) : token.group(2));
                row.add(tag(token.group(1).equals("^") ? "msup" : "msub").with(row.remove(row.size() - 1), script));
            } else if (token.group(4) != null) {
                row.add(tag("mtext").withText(token.group(4).replace(' ', '\u00a0')));
            } else if (token.group(5) != null) {
                row.add(tag("mn").withText(sign));
            } else if (Character.isLetter(sign.charAt(0)) || VALUES.contains(sign)) {
                row.add(tag("mi").withText(sign));
            } else {
                String space = TIGHT.contains(sign) || (!afterValue && "+−±".contains(sign)) ? "0" : "0.22em";
                ContainerTag<?> operator = tag("mo").withText(sign);
                operator.attr("lspace", sign.equals(",") ? "0" : space);
                operator.attr("rspace", space);
                row.add(operator.attr("stretchy", "false"));
                afterValue = ")}".contains(sign);
                continue;
            }
            afterValue = true;
        }
        return tag("mrow").with(row);
    }
}
