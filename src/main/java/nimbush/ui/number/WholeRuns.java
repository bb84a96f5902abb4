package nimbush.ui.number;

import java.util.ArrayList;
import java.util.List;
import nimbush.language.display.SignsText;
import nimbush.number.surreal.Stretch;
import nimbush.number.surreal.Stretch.Endless;
import nimbush.number.surreal.Stretch.Run;

/**
 * The same signs, with no long run divided. A fraction's period may begin in the middle of a run, as that of 1/1000
 * does, and is then begun one run later.
 */
final class WholeRuns {

    private WholeRuns() {}

    static List<Stretch> of(List<Stretch> stretches) {
        List<Stretch> whole = new ArrayList<>();
        for (Stretch stretch : stretches) {
            if (stretch instanceof Endless endless && !endless.period().isEmpty()) {
                addRepeating(endless, whole);
            } else {
                stretch.joinTo(whole);
            }
        }
        return whole;
    }

    private static void addRepeating(Endless endless, List<Stretch> whole) {
        List<Run> period = endless.period();
        Run first = period.get(0);
        boolean divides = isOneLongRun(period.get(period.size() - 1), first)
                || (!whole.isEmpty() && isOneLongRun(whole.get(whole.size() - 1), first));
        if (!divides) {
            whole.add(endless);
            return;
        }
        first.joinTo(whole);
        List<Stretch> turned = new ArrayList<>(period.subList(1, period.size()));
        first.joinTo(turned);
        List<Run> later = turned.stream().map(run -> (Run) run).toList();
        whole.add(Endless.repeating(later, endless.length()));
    }

    private static boolean isOneLongRun(Stretch before, Run after) {
        return before instanceof Run run
                && run.plus() == after.plus()
                && new Run(run.plus(), run.length().add(after.length()))
                        .spelledOut(SignsText.LONGEST_SPELLED)
                        .isEmpty();
    }
}
