package nimbush.widgets.nimbers;

import nimbush.language.syntax.Operator;
import nimbush.number.nimber.Nimber;

/** The two operations that have a table. */
enum Operation {
    SUM("Sums", "+", Operator.PLUS),
    PRODUCT("Products", "×", Operator.TIMES);

    final String title;
    final String sign;
    final Operator operator;

    Operation(String title, String sign, Operator operator) {
        this.title = title;
        this.sign = sign;
        this.operator = operator;
    }

    static Operation named(String title) {
        return title.equals(SUM.title) ? SUM : PRODUCT;
    }

    int apply(int a, int b) {
        return this == SUM ? a ^ b : Nimber.product(a, b);
    }
}
