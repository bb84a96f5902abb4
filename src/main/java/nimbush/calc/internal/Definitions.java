package nimbush.calc.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nimbush.notation.syntax.Script;
import nimbush.notation.syntax.Statement;
import nimbush.notation.syntax.Syntax;

/**
 * The definitions made by earlier lines, in order, as text. Only those that a question needs are evaluated. A name may
 * be defined again, even in terms of its old self.
 */
public record Definitions(List<Definition> all) {
    public static final Definitions NONE = new Definitions(List.of());

    /**
     * One statement {@code name = expression}.
     *
     * @param key what all spellings of the name share
     * @param uses the keys of the names in its expression
     */
    public record Definition(String name, String key, String text, Set<String> uses) {}

    /** These and the definitions in a further text. Its other statements are passed over. */
    public Definitions with(String text) {
        return with(Script.statementsOf(text));
    }

    Definitions with(Statement statement) {
        return with(List.of(statement));
    }

    private Definitions with(List<Statement> statements) {
        List<Definition> more = new ArrayList<>(all);
        for (Statement statement : statements) {
            if (statement.name().isPresent()) {
                Syntax.Name name = statement.name().get();
                more.add(new Definition(name.written(), name.key(), statement.text(), statement.uses()));
            }
        }
        return new Definitions(more);
    }

    /** The text with the definitions that it needs before it, so that it stands alone, as in a link. */
    public String selfContained(String text) {
        if (all.isEmpty()) {
            return text;
        }
        StringBuilder whole = new StringBuilder();
        for (Definition definition : neededBy(Script.statementsOf(text))) {
            whole.append(definition.text).append("; ");
        }
        return whole.append(text).toString();
    }

    /** The names as they were written, in the order of their first definitions. */
    public List<String> names() {
        Set<String> seen = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (Definition definition : all) {
            if (seen.add(definition.key)) {
                names.add(definition.name);
            }
        }
        return names;
    }

    public Set<String> keys() {
        Set<String> keys = new LinkedHashSet<>();
        for (Definition definition : all) {
            keys.add(definition.key);
        }
        return keys;
    }

    /** Works backwards: the latest definition of a wanted name is needed, and then what that one uses is wanted. */
    List<Definition> neededBy(List<Statement> statements) {
        Set<String> wanted = new HashSet<>();
        for (int i = all.isEmpty() ? -1 : statements.size() - 1; i >= 0; i--) {
            statements.get(i).name().ifPresent(name -> wanted.remove(name.key()));
            wanted.addAll(statements.get(i).uses());
        }
        List<Definition> needed = new ArrayList<>();
        for (int i = all.size() - 1; i >= 0; i--) {
            if (wanted.remove(all.get(i).key)) {
                needed.add(all.get(i));
                wanted.addAll(all.get(i).uses);
            }
        }
        Collections.reverse(needed);
        return needed;
    }
}
