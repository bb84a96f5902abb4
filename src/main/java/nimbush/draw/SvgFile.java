package nimbush.draw;

import static j2html.TagCreator.tag;

import j2html.tags.ContainerTag;
import java.util.ArrayList;
import java.util.List;

/** Writes a print as an SVG file that needs nothing else: each mark carries its paint, and the font is inside. */
public final class SvgFile {
    private SvgFile() {}

    /** The font is WOFF2, in base64. */
    public static String of(FlatScene print, String font) {
        Size size = print.size();
        ContainerTag<?> svg = Svg.inline(new Scene(size, print.description(), List.of()));
        svg.attr("xmlns", "http://www.w3.org/2000/svg");
        svg.attr("font-family", "Nimbush, STIX Two Math, Cambria Math, Times New Roman, serif");
        svg.with(tag("title").withText(print.description()), tag("desc").withText(print.link()));
        if (print.marks().stream().anyMatch(inked -> inked.mark() instanceof Mark.Label)) {
            svg.with(tag("style")
                    .withText("@font-face{font-family:Nimbush;src:url(data:font/woff2;base64," + font + ")}"));
        }
        MarkStyle paper = new MarkStyle(print.paper(), MarkStyle.Paint.NONE, 0, List.of(), false);
        svg.with(painted(new Mark.Box("", Spot.ORIGIN, size.width(), size.height(), 0), paper));
        for (FlatScene.Inked inked : print.marks()) {
            svg.with(lettered(painted(inked.mark(), inked.look()), inked.lettering()));
        }
        return legal(svg.render()) + "\n";
    }

    private static ContainerTag<?> painted(Mark mark, MarkStyle look) {
        ContainerTag<?> shape = Svg.element(mark);
        paint(shape, "fill", look.fill());
        if (look.stroke().shows()) {
            paint(shape, "stroke", look.stroke());
            shape.attr("stroke-width", Decimals.hundredths(look.width()));
            shape.attr("stroke-linejoin", "round");
            shape.condAttr(look.round(), "stroke-linecap", "round");
            shape.condAttr(mark instanceof Mark.Label, "paint-order", "stroke");
            List<String> dashes = new ArrayList<>();
            look.dashes().forEach(length -> dashes.add(Decimals.hundredths(length)));
            shape.condAttr(!dashes.isEmpty(), "stroke-dasharray", String.join(" ", dashes));
        }
        return shape;
    }

    private static ContainerTag<?> lettered(ContainerTag<?> shape, FlatScene.Lettering lettering) {
        shape.condAttr(lettering.sans(), "font-family", FlatScene.Lettering.SANS);
        shape.condAttr(lettering.bold(), "font-weight", "bold");
        if (lettering.width() > 0) {
            shape.attr("textLength", Decimals.tenths(lettering.width()));
            shape.attr("lengthAdjust", "spacingAndGlyphs");
        }
        return shape;
    }

    private static void paint(ContainerTag<?> shape, String part, MarkStyle.Paint paint) {
        shape.attr(part, paint.shows() ? "#" + paint.hex() : "none");
        shape.condAttr(paint.shows() && paint.opacity() < 1, part + "-opacity", Decimals.hundredths(paint.opacity()));
    }

    /** XML has no way to write most control characters. */
    private static String legal(String text) {
        StringBuilder legal = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            legal.append(c < ' ' || c >= '\ufffe' ? ' ' : c);
        }
        return legal.toString();
    }
}
