package nimbush.widgets.embed;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.label;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.Locale;
import java.util.Optional;
import nimbush.base.PastedText;
import nimbush.ui.MutableState;
import nimbush.ui.State;
import nimbush.ui.Ui;

/**
 * Where other people can reach the site. The widget gives {@code _site}, which is public unless it is a folder on disk.
 * Then the writer may type an address, which the page stores as {@code _address}.
 */
public record SiteAddress(State state) {

    private boolean isLocal() {
        return state.get(EmbedKeys.SITE).startsWith("file:");
    }

    String folder() {
        return isLocal() && state.has(EmbedKeys.ADDRESS) ? state.get(EmbedKeys.ADDRESS) : state.get(EmbedKeys.SITE);
    }

    static void type(String text, MutableState state) {
        state.set(EmbedKeys.TYPED_ADDRESS, text);
        folderOf(text)
                .ifPresentOrElse(folder -> state.set(EmbedKeys.ADDRESS, folder), () -> state.remove(EmbedKeys.ADDRESS));
    }

    /** The field starts with the address that was stored. */
    static void settle(MutableState state) {
        if (new SiteAddress(state).isLocal() && !state.has(EmbedKeys.TYPED_ADDRESS)) {
            state.set(EmbedKeys.TYPED_ADDRESS, state.get(EmbedKeys.ADDRESS));
        }
    }

    /** The folder of any page of the site, with or without its scheme. */
    public static Optional<String> folderOf(String typed) {
        String address = PastedText.clean(typed).strip();
        for (char end : "#?".toCharArray()) {
            address = address.indexOf(end) < 0 ? address : address.substring(0, address.indexOf(end));
        }
        int mark = address.indexOf("://");
        String scheme = mark < 0 ? "https" : address.substring(0, mark).toLowerCase(Locale.ROOT);
        String rest = address.substring(mark < 0 ? 0 : mark + "://".length()).replace(" ", "%20");
        int slash = rest.indexOf('/');
        String host = slash < 0 ? rest : rest.substring(0, slash);
        String path = rest.substring(host.length());
        if (path.endsWith(".html") || path.endsWith(".js")) {
            path = path.substring(0, path.lastIndexOf('/'));
        }
        boolean named = !host.isEmpty()
                && (mark >= 0 || host.contains("."))
                && host.chars().allMatch(c -> Character.isLetterOrDigit(c) || ".-:[]".indexOf(c) >= 0);
        return named && (scheme.equals("http") || scheme.equals("https"))
                ? Optional.of(scheme + "://" + host + path + (path.endsWith("/") ? "" : "/"))
                : Optional.empty();
    }

    DomContent markup() {
        if (!isLocal()) {
            return each();
        }

        String advice = state.has(EmbedKeys.ADDRESS)
                ? "Snippets and copied links use this address."
                : state.get(EmbedKeys.TYPED_ADDRESS).isBlank()
                        ? "This is the offline folder, so snippets and links work only on this computer. For other"
                                + " people, give the address of a published copy. It is remembered."
                        : "That is not a web address, so snippets and links still work only on this computer.";
        return div(
                        p(advice),
                        label(
                                        span("Public address"),
                                        Ui.field(
                                                state,
                                                EmbedKeys.TYPED_ADDRESS,
                                                "Public address",
                                                "https://example.org/nimbush/"))
                                .withClass("check"))
                .withClass("notice address")
                .withData("key", "address");
    }
}
