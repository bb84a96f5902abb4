package nimbush.cli;

import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Json;

/** How an answer is printed. */
enum Format {
    TEXT,
    UNICODE,
    LATEX,
    JSON;

    static Format named(String name) throws UsageException {
        for (Format format : values()) {
            if (format.name().equalsIgnoreCase(name)) {
                return format;
            }
        }
        throw new UsageException("--format takes text, unicode, latex or json, not \"" + name + "\".");
    }

    String write(AnswerText answer) {
        return switch (this) {
            case TEXT -> answer.text();
            case UNICODE -> answer.unicode();
            case LATEX -> answer.latex();
            case JSON -> Json.of(answer);
        };
    }
}
