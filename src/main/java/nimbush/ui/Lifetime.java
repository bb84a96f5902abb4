package nimbush.ui;

import java.util.ArrayList;
import java.util.List;

/**
 * How long some keys live, such as until the expression changes. A key joins it {@link Key#during as it is declared},
 * so declare both in one class: a key in another class may not have been initialised when the lifetime ends.
 */
public final class Lifetime {
    final List<Key<?>> keys = new ArrayList<>();
}
