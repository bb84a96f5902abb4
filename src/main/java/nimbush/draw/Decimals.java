package nimbush.draw;

/** Numbers as the writers print them: the same on every backend, and without TeaVM's large printer of doubles. */
final class Decimals {
    /** Far enough outside any screen to be cut off unseen, and small enough to count in hundredths with an int. */
    private static final double FARTHEST = 1e7;

    private Decimals() {}

    static String tenths(double value) {
        return rounded(value, 10);
    }

    static String hundredths(double value) {
        return rounded(value, 100);
    }

    private static String rounded(double value, int unit) {
        int units = (int) Math.floor(Math.max(-FARTHEST, Math.min(FARTHEST, value)) * unit + 0.5);
        int size = Math.abs(units);
        String fraction = size % unit == 0
                ? ""
                : "." + Integer.toString(unit + size % unit).substring(1);
        return (units < 0 ? "-" : "") + size / unit + fraction;
    }
}
