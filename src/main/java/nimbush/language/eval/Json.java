package nimbush.language.eval;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes JSON, on one line. The jar needs no other jar, and the engine only ever writes it. */
public final class Json {
    private Json() {}

    /** The object that {@code evaluate} gives in JavaScript. */
    public static String of(AnswerText answer) {
        List<String> notes = new ArrayList<>();
        for (Note note : answer.notes()) {
            Map<String, String> entry = new LinkedHashMap<>();
            entry.put("message", note.message());
            note.alternative().ifPresent(input -> entry.put("alternative", input));
            notes.add(of(entry));
        }
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("status", answer.status().toString());
        texts.put("text", answer.text());
        texts.put("unicode", answer.unicode());
        texts.put("latex", answer.latex());
        texts.put("readAs", answer.readAs());
        texts.put("message", answer.message());
        String position = answer.position().isPresent()
                ? Integer.toString(answer.position().getAsInt())
                : "null";
        List<String> items = new ArrayList<>();
        answer.items().forEach(item -> items.add(quoted(item)));
        return "{" + members(texts) + ",\"position\":" + position + ",\"items\":[" + String.join(",", items)
                + "],\"notes\":[" + String.join(",", notes) + "]}";
    }

    public static String of(Map<String, String> texts) {
        return "{" + members(texts) + "}";
    }

    private static String members(Map<String, String> texts) {
        List<String> members = new ArrayList<>();
        texts.forEach((name, text) -> members.add(quoted(name) + ":" + quoted(text)));
        return String.join(",", members);
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                quoted.append(c < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
