package nimbush.number.surreal;

import java.util.Optional;

/**
 * Conway's definition of xy. For options x′ and y′ the sign of (x − x′)(y − y′) is known, which puts xy on a known side
 * of x′y + xy′ − x′y′. The product is the simplest number that lies on the right side of all these.
 */
public final class Product {
    private Product() {}

    /**
     * One of the four families of options. A side is −1 for a Left option and 1 for a Right one.
     *
     * <p>Two endless sides are taken in step. That loses nothing, since a member improves as either option does.
     */
    public record Options(Surreal x, Surreal y, int xSide, int ySide, Sequence ofX, Sequence ofY) {
        /** The side of the product that they stand on. */
        public int side() {
            return -xSide * ySide;
        }

        public boolean isEndless() {
            return !ofX.isConstant() || !ofY.isConstant();
        }

        public Surreal at(int n) {
            return x.multiply(y).subtract(x.subtract(ofX.at(n)).multiply(y.subtract(ofY.at(n))));
        }

        /** All the members, if they have one of the shapes of a rule. */
        public Optional<Sequence> rule() {
            return ofX.negate()
                    .add(x)
                    .multiply(ofY.negate().add(y))
                    .map(gap -> gap.negate().add(x.multiply(y)));
        }
    }

    /** Nothing if either factor has no option on its side. */
    public static Optional<Options> options(TreeFamily x, int xSide, TreeFamily y, int ySide) {
        return x.option(xSide)
                .flatMap(
                        ofX -> y.option(ySide).map(ofY -> new Options(x.number(), y.number(), xSide, ySide, ofX, ofY)));
    }
}
