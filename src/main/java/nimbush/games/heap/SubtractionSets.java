package nimbush.games.heap;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.number.surreal.Sequence;
import nimbush.number.surreal.Surreal;
import nimbush.rules.PositionException;

/** Makes subtraction sets of listed numbers and of rules. A fault has no place of its own. */
public final class SubtractionSets {
    public static final int MAX_MEMBER = 10_000_000;
    public static final int MAX_MEMBERS = 10_000;

    private SubtractionSets() {}

    public static int member(Surreal number) {
        BigInteger member = natural(number);
        if (member.compareTo(BigInteger.valueOf(MAX_MEMBER)) > 0) {
            throw tooLarge();
        }
        return member.intValue();
    }

    private static BigInteger natural(Surreal number) {
        return number.asRational()
                .filter(n -> n.isInteger() && n.signum() > 0)
                .orElseThrow(() -> fault("A subtraction set holds positive whole numbers, as \"1,2,3\" does."))
                .numerator();
    }

    static LimitException tooLarge() {
        return new LimitException(Limit.SIZE, "This rule has a number above 10,000,000, which is the limit.");
    }

    static void requireRoom(int members) {
        if (members > MAX_MEMBERS) {
            throw new LimitException(Limit.SIZE, "This set has more than 10,000 members, which is the limit.");
        }
    }

    public static Subtraction finite(List<Integer> members) {
        requireRoom(members.size());
        List<Integer> rising = new ArrayList<>(members);
        Collections.sort(rising);
        List<Integer> distinct = new ArrayList<>();
        for (int member : rising) {
            if (distinct.isEmpty() || distinct.get(distinct.size() - 1) < member) {
                distinct.add(member);
            }
        }
        return new Subtraction.Finite(distinct);
    }

    /** The members of a rule, which must give those that are listed beside it. */
    public static Subtraction endless(List<Integer> listed, Sequence rule) {
        if (rule.isConstant() || !rule.rises()) {
            throw fault("An endless subtraction set must rise, as \"1,3,5,...\" does.");
        }
        int first = member(rule.at(0));
        int second = member(rule.at(1));
        Subtraction set;
        if (rule.shape() instanceof Sequence.Linear) {
            if (second == 2) {
                throw fault(HeapRuleText.IS_NIM + " Powers of 2 are \"1,2,4,...\".");
            }
            set = new Subtraction.Endless(List.of(first), second - first);
        } else {
            set = sparse(rule);
        }
        int largest = listed.isEmpty() ? 0 : Collections.max(listed);
        if (!new HashSet<>(set.membersUpTo(largest)).containsAll(listed)) {
            throw fault("An endless subtraction set must follow one rule from its first member.");
        }
        return set;
    }

    private static Subtraction sparse(Sequence rule) {
        List<Integer> members = new ArrayList<>();
        BigInteger most = BigInteger.valueOf(GrundyValues.MAX_HEAP);
        for (BigInteger next = natural(rule.at(0));
                next.compareTo(most) <= 0;
                next = natural(rule.at(members.size()))) {
            members.add(next.intValue());
            requireRoom(members.size());
        }
        for (Subtraction named : List.of(new Subtraction.Squares(), new Subtraction.Powers(members.get(1)))) {
            if (named.membersUpTo(GrundyValues.MAX_HEAP).equals(members)) {
                return named;
            }
        }
        if (members.size() < 3 || members.get(2) > MAX_MEMBER) {
            throw tooLarge();
        }
        return new Subtraction.Endless(members, 0);
    }

    private static PositionException fault(String reason) {
        return new PositionException(reason, 0, 0);
    }
}
