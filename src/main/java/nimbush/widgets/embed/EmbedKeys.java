package nimbush.widgets.embed;

import java.util.Optional;
import nimbush.element.Protocol;
import nimbush.ui.Key;

/** The state keys of the Embed page, which also holds the attributes of the widget that it builds. */
final class EmbedKeys {

    static final Key<String> WIDGET = Key.text(Protocol.WIDGET);
    static final Key<SnippetKind> WAY = Key.choice("way", SnippetKind.values());
    static final Key<String> WIDTH = Key.text("width");

    /** Counts the changes made by the builder's own controls. Only these are passed down to the preview. */
    static final Key<Optional<Integer>> REVISION = Key.number("_revision");

    /** Each widget that was chosen before, as a fenced block. */
    static final Key<String> SHELVED = Key.text("_shelved.");

    /** The expression while a sheet is shown, or else the sheet. */
    static final Key<String> OTHER = Key.text("_other");

    /** Saving the image types its width into this field. */
    static final Key<String> IMAGE_WIDTH = Key.text("_width");

    static final Key<String> IMAGE_ADDRESS = Key.text("_image");
    static final Key<String> SITE = Key.text(Protocol.SITE);
    static final Key<String> TYPED_ADDRESS = Key.text("_typed");
    static final Key<String> ADDRESS = Key.text(Protocol.ADDRESS);

    private EmbedKeys() {}
}
