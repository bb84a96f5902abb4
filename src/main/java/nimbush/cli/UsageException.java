package nimbush.cli;

/** The arguments of a command cannot be followed. */
final class UsageException extends Exception {
    UsageException(String message) {
        super(message);
    }
}
