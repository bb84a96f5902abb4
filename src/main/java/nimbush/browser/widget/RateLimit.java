package nimbush.browser.widget;

/**
 * Paces calls to the browser's history. Safari throws at the 101st within ten seconds, and older versions within
 * thirty. A burst goes through at once, and what follows it goes at a steady pace.
 */
final class RateLimit {
    private static final int BURST = 60;
    private static final int MILLIS_APART = 800;

    /** When the calls made so far would have ended, had they all kept that pace. */
    private double paidUntil;

    /** The milliseconds to wait before a call. If there are none, the call is counted. */
    int delay(double now) {
        double wait = paidUntil - now - BURST * MILLIS_APART;
        if (wait > 0) {
            return (int) wait + 1;
        }
        paidUntil = Math.max(paidUntil, now) + MILLIS_APART;
        return 0;
    }
}
