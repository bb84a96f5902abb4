package nimbush.draw;

import java.util.ArrayList;
import java.util.List;

/** Writes a print as a picture that pdflatex sets with the package tikz alone. A pixel is a point, until it is scaled. */
public final class Tikz {
    /** TeX's arithmetic fails at 16,384 points, and a curve's takes some multiples of its coordinates. */
    private static final int FARTHEST = 4000;

    /** TikZ keeps a path in TeX's memory many times over, which a table of 65,536 cells would exhaust. */
    private static final int LONGEST_PATH = 300;

    /** In points. The text of an article is 550 tall, and a caption needs some of that. */
    private static final int TALLEST = 500;

    private static final double POINTS_IN_A_CENTIMETRE = 28.45;
    private static final double POINTS_IN_A_PIXEL = 0.75;

    private final List<String> colours = new ArrayList<>();

    private Tikz() {}

    public static String of(FlatScene print) {
        Tikz tikz = new Tikz();
        Size size = print.size();
        String frame = "(0,0) rectangle " + point(new Spot(size.width(), size.height())) + ";\n";
        StringBuilder marks =
                new StringBuilder("\\clip " + frame + "\\fill[" + tikz.colour(print.paper()) + "] " + frame);
        for (FlatScene.Inked inked : print.marks()) {
            marks.append(tikz.command(inked.mark(), inked.look(), inked.lettering()));
        }
        double scale = Math.min(POINTS_IN_A_PIXEL, (double) TALLEST / size.height());
        String width = Decimals.hundredths(size.width() * scale / POINTS_IN_A_CENTIMETRE) + "cm";
        StringBuilder file = new StringBuilder("% Needs \\usepackage{tikz}. The live figure:\n% ")
                .append(print.link().replace('\n', ' ').replace('\r', ' '))
                .append("\n% It is " + width + " wide, or as wide as the line if that is less.")
                .append(" To resize it, change the length below.\n")
                .append("\\noindent{\\def\\nimbushwidth{" + width + "}%\n")
                .append("\\ifdim\\nimbushwidth>\\linewidth\\def\\nimbushwidth{\\linewidth}\\fi\n")
                .append("\\resizebox{\\nimbushwidth}{!}{%\n")
                .append(
                        "\\begin{tikzpicture}[x=1pt, y=-1pt, line join=round, inner sep=0pt, font=\\normalfont\\fontsize{10}{10}\\selectfont]\n");
        for (int i = 0; i < tikz.colours.size(); i++) {
            file.append("\\definecolor{nimbush" + i + "}{RGB}{" + tikz.colours.get(i) + "}\n");
        }
        return file.append(marks).append("\\end{tikzpicture}}}%\n").toString();
    }

    private String command(Mark mark, MarkStyle look, FlatScene.Lettering lettering) {
        if (mark instanceof Mark.Label label) {
            return node(label, look, lettering) + ";\n";
        }
        if (mark instanceof Mark.Path path
                && path.outline().steps().size() > LONGEST_PATH
                && !look.fill().shows()) {
            return "\\begin{scope}[" + options(look) + "]" + operators(path.outline()) + "\\end{scope}\n";
        }
        return "\\path[" + options(look) + "] " + course(mark) + ";\n";
    }

    /** A path as the PDF will hold it. The matrix turns points into PDF's units, with y running down. */
    private static String operators(Outline outline) {
        StringBuilder literal = new StringBuilder("\\csname pgfsys@invoke\\endcsname{q .99626 0 0 -.99626 0 0 cm");
        for (Outline.Step step : outline.steps()) {
            literal.append(step.command() == 'M' ? '\n' : ' ');
            step.spots().forEach(spot -> literal.append(length(spot.x()) + " " + length(spot.y()) + " "));
            literal.append(Character.toLowerCase(step.command()));
        }
        return literal.append(" S Q}").toString();
    }

    private String colour(MarkStyle.Paint paint) {
        String rgb = (paint.rgb() >> 16) + "," + (paint.rgb() >> 8 & 255) + "," + (paint.rgb() & 255);
        if (!colours.contains(rgb)) {
            colours.add(rgb);
        }
        return "nimbush" + colours.indexOf(rgb);
    }

    private void paint(List<String> options, String part, MarkStyle.Paint paint) {
        if (paint.shows()) {
            options.add(part + "=" + colour(paint));
            if (paint.opacity() < 1) {
                options.add(part + " opacity=" + Decimals.hundredths(paint.opacity()));
            }
        }
    }

    private String options(MarkStyle look) {
        List<String> options = new ArrayList<>();
        paint(options, "fill", look.fill());
        paint(options, "draw", look.stroke());
        if (look.stroke().shows()) {
            options.add("line width=" + Decimals.hundredths(look.width()) + "pt");
            if (look.round()) {
                options.add("line cap=round");
            }
            List<Double> dashes = look.dashes();
            if (!dashes.isEmpty()) {
                options.add("dash pattern=on " + Decimals.hundredths(dashes.get(0)) + "pt off "
                        + Decimals.hundredths(dashes.get(1 % dashes.size())) + "pt");
            }
        }
        return String.join(", ", options);
    }

    private String node(Mark.Label label, MarkStyle look, FlatScene.Lettering lettering) {
        double scale = label.size() * 0.095;
        List<String> options = new ArrayList<>();
        options.add("anchor=base"
                + switch (label.anchor()) {
                    case START -> " west";
                    case MIDDLE -> "";
                    case END -> " east";
                });
        options.add("scale=" + Decimals.hundredths(scale));
        paint(options, "text", look.fill());
        // A stroke on text is a halo that keeps lines away from it, and a patch behind it does the same.
        paint(options, "fill", look.stroke());
        String text = (lettering.sans() ? "\\sffamily " : "")
                + (lettering.bold() ? "\\bfseries " : "")
                + TexText.of(label.text());
        if (lettering.width() > 0) {
            text = "\\resizebox{" + length(lettering.width() / scale) + "pt}{\\height}{" + text + "}";
        }
        return "\\node[" + String.join(", ", options) + "] at " + point(label.baseline()) + " {" + text + "}";
    }

    private static String course(Mark mark) {
        if (mark instanceof Mark.Dot dot) {
            return point(dot.centre()) + " circle[radius=" + length(dot.radius()) + "pt]";
        }
        if (mark instanceof Mark.Box box) {
            double rounding = Math.min(box.rounding(), Math.min(box.width(), box.height()) / 2);
            return (rounding > 0 ? "[rounded corners=" + length(rounding) + "pt] " : "") + point(box.corner())
                    + " rectangle " + point(box.corner().plus(box.width(), box.height()));
        }
        StringBuilder course = new StringBuilder();
        for (Outline.Step step : ((Mark.Path) mark).outline().steps()) {
            List<Spot> spots = step.spots();
            course.append(
                            switch (step.command()) {
                                case 'M' -> course.isEmpty() ? "" : "\n  ";
                                case 'L' -> " -- ";
                                default ->
                                    " .. controls " + point(spots.get(0)) + " and " + point(spots.get(1)) + " .. ";
                            })
                    .append(point(spots.get(spots.size() - 1)));
        }
        return course.toString();
    }

    private static String point(Spot spot) {
        return "(" + length(spot.x()) + "," + length(spot.y()) + ")";
    }

    private static String length(double pixels) {
        return Decimals.tenths(Math.max(-FARTHEST, Math.min(FARTHEST, pixels)));
    }
}
