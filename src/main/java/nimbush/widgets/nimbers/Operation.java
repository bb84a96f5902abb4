package nimbush.widgets.nimbers;

import nimbush.number.nimber.Nimber;

/** The two operations that have a table. */
enum Operation {
    SUM("Sums", "+"),
    PRODUCT("Products", "×");

    final String title;
    final String sign;

    Operation(String title, String sign) {
        this.title = title;
        this.sign = sign;
    }

    static Operation named(String title) {
        return title.equals(SUM.title) ? SUM : PRODUCT;
    }

    int apply(int a, int b) {
        return this == SUM ? a ^ b : Nimber.product(a, b);
    }
}
