package nimbush.draw;

import java.util.List;

/** A whole figure, from back to front, with what it shows in words for a reader who cannot see it. */
public record Scene(Size size, String description, List<Mark> marks) {}
