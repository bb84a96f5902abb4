package nimbush.browser.export;

import java.util.ArrayList;
import java.util.List;
import nimbush.figure.Look;
import nimbush.figure.Print;
import nimbush.figure.Spot;

/** Something in a view that can be saved as one picture: its sections, one above another. */
record Figure(String title, List<Section> sections) {
    /** @param parts elements of one widget's frame, none inside another */
    record Section(Node frame, List<Node> parts) {}

    private static final String SVG = "svg[role=img]:not([aria-hidden])";
    private static final String PICTURES = SVG + ", table, .boards:not(:empty)";
    private static final String BESIDE_THE_PICTURE = ".side, .caption, .hint, .steps, .notes, .unseen, button, dialog";
    private static final int MARGIN = 10;

    private Figure(String title, Node frame, List<Node> parts) {
        this(title, List.of(new Section(frame, parts)));
    }

    /** The whole figure, then each of its pictures if it has several, then the answer. There is at least one. */
    static List<Figure> allIn(Node frame) {
        for (Node inner : frame.all("[data-revision]")) {
            Node shadow = inner.getShadowRoot();
            if (shadow != null && !shadow.all(".frame .nb").isEmpty()) {
                List<Figure> figures = allIn(shadow.all(".frame").get(0));
                List<Node> prompt = shown(frame, ".prompt", "dialog");
                if (!prompt.isEmpty()) {
                    figures.set(0, figures.get(0).below(new Section(frame, prompt)));
                }
                return figures;
            }
        }
        return ownIn(frame);
    }

    private Figure below(Section heading) {
        List<Section> all = new ArrayList<>(List.of(heading));
        all.addAll(sections);
        return new Figure(title, all);
    }

    private static List<Figure> ownIn(Node frame) {
        List<Figure> figures = new ArrayList<>();
        List<Node> pictures = shown(frame, PICTURES, BESIDE_THE_PICTURE);
        if (!pictures.isEmpty()) {
            figures.add(new Figure("The whole figure", frame, List.of(commonAncestor(pictures))));
        }
        List<Node> drawn = shown(frame, SVG, BESIDE_THE_PICTURE + ", table");
        if (drawn.size() > 1) {
            drawn.forEach(svg -> figures.add(new Figure(svg.attribute("aria-label"), frame, List.of(svg))));
        }
        List<Node> answer = shown(frame, ".answer, .caption, .inline", "dialog");
        if (answer.stream()
                .anyMatch(part -> !part.all("math, .spelt, .fault, .notice").isEmpty())) {
            figures.add(new Figure("The answer", frame, shown(frame, ".answer, .caption, .inline, .notes", "dialog")));
        } else if (figures.isEmpty()) {
            List<Node> typed = shown(frame, "[data-field=expr]", "dialog");
            figures.add(new Figure("The question", frame, typed.isEmpty() ? shown(frame, ".nb", "dialog") : typed));
        }
        return figures;
    }

    /** The outermost matches that are on screen. */
    private static List<Node> shown(Node frame, String selector, String unlessIn) {
        List<Node> shown = new ArrayList<>();
        for (Node node : frame.all(selector)) {
            if (node.isLaidOut()
                    && node.closest(unlessIn) == null
                    && shown.stream().noneMatch(outer -> outer.contains(node))) {
                shown.add(node);
            }
        }
        return shown;
    }

    private static Node commonAncestor(List<Node> nodes) {
        Node ancestor = nodes.get(0);
        while (!ancestor.contains(nodes.get(nodes.size() - 1))) {
            ancestor = ancestor.getParentNode();
        }
        return ancestor;
    }

    Print print(String link) {
        Drawing drawing = new Drawing();
        Look.Paint paper = Look.Paint.NONE;
        int margin = 0;
        for (Section section : sections) {
            Replica replica = new Replica(section.frame, section.parts);
            try {
                margin = replica.isPicture() && sections.size() == 1 ? 0 : MARGIN;
                replica.trace(new Spot(margin, drawing.bottom() + margin), drawing);
                paper = replica.paper();
            } finally {
                replica.remove();
            }
        }
        return drawing.print(description(), link, paper, margin);
    }

    private String description() {
        Node part = sections.get(sections.size() - 1).parts.get(0);
        List<String> labels = new ArrayList<>();
        (part.matches("svg, table") ? List.of(part) : part.all(SVG))
                .forEach(picture -> labels.add(picture.attribute("aria-label")));
        labels.removeIf(String::isEmpty);
        return labels.isEmpty() ? title : String.join("; ", labels);
    }
}
