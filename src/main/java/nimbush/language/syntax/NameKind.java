package nimbush.language.syntax;

/** What the reader has defined a name as, which decides how the text after it is read. */
public enum NameKind {
    VALUE,
    /** A function that so far has only clauses for particular arguments, such as f(0). */
    CASES,
    /** A function that has a clause for every argument. */
    FUNCTION
}
