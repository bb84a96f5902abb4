package nimbush.widgets.exercise;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Uptimal;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.language.eval.GameExpr;
import nimbush.number.Dyadic;
import nimbush.number.Simplicity;
import nimbush.rules.Colour;
import nimbush.rules.Position;
import nimbush.ui.Slice;
import nimbush.value.Value;
import nimbush.widgets.hackenbush.HackenbushView;

/** Builds a Hackenbush picture of a given value, which proves that an exercise to draw one can be done. */
final class ModelPicture {
    /** The editor draws no more. */
    private static final BigInteger MOST_EDGES = BigInteger.valueOf(2_000);

    private final List<Edge> edges = new ArrayList<>();
    private int vertices;

    private ModelPicture() {}

    /** Stalks if they can make the value, and otherwise the pictures in the sum with stalks for the rest. */
    static Optional<Picture> of(GameExpr term, Slice slice) {
        ModelPicture stalks = new ModelPicture();
        if (stalks.addStalks(term.value())) {
            return Optional.of(new Picture(stalks.edges));
        }
        if (!term.holdsPositions()) {
            return Optional.empty();
        }
        ModelPicture model = new ModelPicture();
        Value rest = term.value();
        for (Position part : term.playable(slice.library()).parts()) {
            Optional<Picture> picture = HackenbushView.picture(part.text(), slice);
            if (picture.isPresent()) {
                model.add(picture.get());
                rest = rest.subtract(slice.theory().value(part));
            }
        }
        return model.addStalks(rest) ? Optional.of(new Picture(model.edges)) : Optional.empty();
    }

    private void add(Picture picture) {
        int before = vertices;
        for (Edge edge : picture.edges()) {
            int from = edge.from() > 0 ? before + edge.from() : 0;
            int to = edge.to() > 0 ? before + edge.to() : 0;
            edges.add(new Edge(from, to, edge.colour()));
            vertices = Math.max(vertices, Math.max(from, to));
        }
    }

    private boolean hasRoomFor(BigInteger more) {
        return more.add(BigInteger.valueOf(edges.size())).compareTo(MOST_EDGES) <= 0;
    }

    /**
     * A number is one stalk, and so is a nimber. A green edge under n blue ones is worth ↑ + ↑² + … + ↑ⁿ + ∗, and so
     * these stalks and their negatives make every uptimal.
     */
    private boolean addStalks(Value value) {
        Optional<Dyadic> number = value.rationalPart().flatMap(rational -> rational.asDyadic());
        Optional<Uptimal> ups = value.games().uptimals().partOf(value.rest()).map(value.uptimalPart()::add);
        if (number.isEmpty() || ups.isEmpty() || !hasRoomFor(Simplicity.birthday(number.get()))) {
            return false;
        }
        add(Picture.stalk(number.get()));
        int star = ups.get().star();
        Uptimal left = ups.get();
        while (left.length() > 0) {
            int height = left.length();
            BigInteger copies = left.runs().get(left.runs().size() - 1).digit();
            if (!hasRoomFor(copies.abs().multiply(BigInteger.valueOf(height + 1L)))) {
                return false;
            }
            List<Colour> colours = new ArrayList<>(List.of(Colour.GREEN));
            colours.addAll(Collections.nCopies(height, copies.signum() > 0 ? Colour.BLUE : Colour.RED));
            for (int copy = 0; copy < copies.abs().intValue(); copy++) {
                add(Picture.stalk(colours));
                star ^= 1;
            }
            left = left.subtract(Uptimal.upTo(height).multiply(copies));
        }
        Optional<BigInteger> heap = value.subtract(Value.of(value.games(), number.get(), ups.get()))
                .asNimber()
                .map(nimber -> nimber.value());
        if (heap.isEmpty() || !hasRoomFor(heap.get())) {
            return false;
        }
        int green = star ^ heap.get().intValue();
        if (!hasRoomFor(BigInteger.valueOf(green))) {
            return false;
        }
        add(Picture.stalk(Collections.nCopies(green, Colour.GREEN)));
        return true;
    }
}
