package nimbush.games.hackenbush.rules;

import java.util.Optional;
import nimbush.rules.Colour;

/**
 * An edge between two vertices. A positive vertex is a joint. Vertex 0 is the ground, and so is each negative vertex: a
 * named foot, which only lets a drawing touch the ground in several places.
 *
 * @param bend the offset of the curve's midpoint from the straight line's, or of a loop's far end from its vertex
 */
public record Edge(int from, int to, Colour colour, Optional<Point> bend) {
    public Edge(int from, int to, Colour colour) {
        this(from, to, colour, Optional.empty());
    }

    public Edge withColour(Colour other) {
        return new Edge(from, to, other, bend);
    }
}
