package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A function, as far as the parser needs to know it. */
public interface Signature {
    /** The name as it is typed, in lower case. */
    String name();

    /** At least one. */
    List<Param> params();

    /** The function that this one is short for, which takes this one's name as a first argument. */
    Optional<Signature> longForm();

    /** How it is written, as in {@code cool(G, t)}. */
    default String usage() {
        List<String> shown = new ArrayList<>();
        for (Param param : params()) {
            shown.add(param.shown());
        }
        return name() + "(" + String.join(", ", shown) + ")";
    }

    default boolean takes(int arguments) {
        int least = 0;
        for (Param param : params()) {
            least += param.use() == Param.Use.REQUIRED ? 1 : 0;
        }
        return arguments >= least && (takesList() || arguments <= params().size());
    }

    default boolean takes(Param.Type type) {
        for (Param param : params()) {
            if (param.type() == type) {
                return true;
            }
        }
        return false;
    }

    /** Whether it takes any number of arguments. */
    default boolean takesList() {
        return params().get(params().size() - 1).use() == Param.Use.REPEATED;
    }

    /** Whether its arguments describe a position. Then digits after its name make another name: heap1, but not sqrt2. */
    default boolean takesPosition() {
        return takesSizes() || takes(Param.Type.TEXT) || takes(Param.Type.TEXT_OR_SET);
    }

    default boolean takesSizes() {
        return takes(Param.Type.SIZE) || takes(Param.Type.HEAP);
    }

    /** Whether it may be written after its first argument, as CGSuite writes G.Mean. */
    default boolean isMethod() {
        return !takesPosition()
                && !takesList()
                && !takes(Param.Type.IN_ORDINALS)
                && !takes(Param.Type.IN_NIMBERS)
                && !takes(Param.Type.TABULATED);
    }
}
