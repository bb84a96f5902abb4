package nimbush.widgets.embed;

/** The ways into a post, from the best to the one that works anywhere. */
enum SnippetKind {
    ELEMENT("Element", "For any page that keeps the HTML you give it. The script is needed once a page."),
    MARKDOWN("Markdown", "Markdown leaves a fenced block alone. If it drops the script, put that line in your theme."),
    DIV("Div", "For engines that strip tags they do not know. The script is needed once a page."),
    IFRAME(
            "Iframe",
            "For sites that allow frames but no scripts. The height fits this width; in a narrower column it scrolls."),
    IMAGE(
            "Image",
            "For sites that strip both scripts and frames, as WordPress does for most roles. Save the image, upload it with your post, and give its address here.");

    final String title;
    final String advice;

    SnippetKind(String title, String advice) {
        this.title = title;
        this.advice = advice;
    }
}
