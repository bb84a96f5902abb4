package nimbush.view.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.figure.Scene;
import nimbush.figure.Size;
import nimbush.figure.tree.Descent;
import nimbush.figure.tree.DescentFigure;
import nimbush.math.real.UndecidedException;
import nimbush.notation.Display;
import nimbush.notation.NumberDisplay;
import nimbush.ordinal.Ordinal;
import nimbush.surreal.Ancestry;
import nimbush.surreal.Ancestry.Ancestor;
import nimbush.surreal.Family;
import nimbush.surreal.Sequence;
import nimbush.surreal.Surreal;
import nimbush.view.number.Names;

/**
 * The way from 0 to a number that no finite day reaches.
 *
 * @param path that of the number, or where its signs are not known, that of the first terms of its normal form
 * @param arrives whether the path is the number's own
 */
record Journey(Surreal number, Ancestry path, List<Ancestor> landmarks, boolean arrives) {
    private static final int MEMBERS_CLOSING = 5;

    /** Nothing for a dyadic, or for a number of which no ancestor past the finite days is known. It may search. */
    static Optional<Journey> of(Surreal number) {
        Optional<Ancestry> own = Ancestry.of(number);
        return own.or(() -> ofFirstTerms(number, 2))
                .or(() -> ofFirstTerms(number, 1))
                .filter(path -> path.birthday().asNatural().isEmpty())
                .map(path -> new Journey(number, path, path.landmarks(), own.isPresent()));
    }

    private static Optional<Ancestry> ofFirstTerms(Surreal number, int count) {
        try {
            return Ancestry.of(number.firstTerms(count));
        } catch (UndecidedException noSuchTermWasFound) {
            return Optional.empty();
        }
    }

    /** The latest ancestor that is drawn. It is the parent, if there is one. */
    Surreal back() {
        return landmarks.get(landmarks.size() - (arrives ? 2 : 1)).number();
    }

    Scene draw(Size size, DayOmega dayOmega) {
        List<Descent.Leg> legs = new ArrayList<>();
        List<Descent.Gap> gaps = new ArrayList<>();
        for (int i = 0; i < landmarks.size(); i++) {
            Ancestor here = landmarks.get(i);
            if (i == 0 || !follows(i)) {
                legs.add(new Descent.Leg(start(here, dayOmega), new ArrayList<>()));
            }
            if (i == landmarks.size() - 1 ? arrives : follows(i + 1)) {
                legs.get(legs.size() - 1).forks().add(fork(here));
            } else if (i + 1 < landmarks.size()) {
                gaps.add(gap(here, landmarks.get(i + 1)));
            }
        }
        if (!arrives) {
            gaps.add(new Descent.Gap("on, term by term", 0, List.of(), List.of()));
            Descent.Name end = new Descent.Name(Names.of(number), "", back());
            legs.add(new Descent.Leg(new Descent.Start("?", end, List.of()), List.of()));
        }
        String day = arrives ? "day " + Names.of(path.birthday()) : "a day that is not known";
        return DescentFigure.draw(
                new Descent(legs, gaps), size, "The path from 0 to " + Names.of(number) + ", on " + day);
    }

    /** Whether this landmark is the child of the one before. */
    boolean follows(int index) {
        return landmarks
                .get(index - 1)
                .day()
                .add(Ordinal.ONE)
                .equals(landmarks.get(index).day());
    }

    static Descent.Name name(Surreal x) {
        Display name = NumberDisplay.of(x);
        return new Descent.Name(Names.of(name), "set expr " + name.text(), x);
    }

    /** The greatest number of any day is that day's ordinal, and the least is its negative. */
    private static Descent.Start start(Ancestor here, DayOmega dayOmega) {
        Surreal greatest = Surreal.of(here.number().budget(), here.day());
        List<Surreal> born =
                here.day().equals(Ordinal.OMEGA) ? dayOmega.numbers() : List.of(greatest, greatest.negate());
        List<Descent.Name> fellows = born.stream()
                .filter(x -> !x.isEqualTo(here.number()))
                .map(Journey::name)
                .toList();
        return new Descent.Start(Names.of(here.day()), name(here.number()), fellows);
    }

    private static Descent.Fork fork(Ancestor here) {
        Family family = Family.of(here.number()).orElseThrow();
        return new Descent.Fork(
                Names.of(here.day().add(Ordinal.ONE)),
                name(family.child(-1)),
                name(family.child(1)),
                Integer.signum(here.onward()));
    }

    private Descent.Gap gap(Ancestor from, Ancestor to) {
        int heading = path.heading(from.day(), to.day());
        String way = heading > 0 ? " steps right" : heading < 0 ? " steps left" : " steps, zigzagging";
        Optional<Family> limit =
                Family.of(to.number()).filter(family -> !to.day().isSuccessor());
        return new Descent.Gap(
                Names.of(to.day().after(from.day())) + way,
                heading,
                heading < 0 ? List.of() : members(limit.flatMap(family -> family.option(-1))),
                heading > 0 ? List.of() : members(limit.flatMap(family -> family.option(1))));
    }

    private static List<String> members(Optional<Sequence> side) {
        List<String> members = new ArrayList<>();
        for (int n = 0; side.isPresent() && !side.get().isConstant() && n < MEMBERS_CLOSING; n++) {
            members.add(Names.of(side.get().at(n)));
        }
        return members;
    }
}
