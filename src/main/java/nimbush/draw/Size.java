package nimbush.draw;

/** The room that a figure has, in pixels. */
public record Size(int width, int height) {
    public boolean isNarrow() {
        return width < 480;
    }
}
