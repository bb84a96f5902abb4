package nimbush.draw;

/** A place on the screen, or the step between two. */
public record Spot(double x, double y) {
    public static final Spot ORIGIN = new Spot(0, 0);

    public Spot plus(double across, double down) {
        return new Spot(x + across, y + down);
    }

    public Spot plus(Spot step) {
        return plus(step.x, step.y);
    }

    public Spot minus(Spot other) {
        return plus(-other.x, -other.y);
    }

    public Spot times(double factor) {
        return new Spot(x * factor, y * factor);
    }

    /** The spot that lies this share of the way to another. */
    public Spot towards(Spot other, double share) {
        return plus(other.minus(this).times(share));
    }

    public double distanceTo(Spot other) {
        double across = x - other.x;
        double down = y - other.y;
        return Math.sqrt(across * across + down * down);
    }
}
