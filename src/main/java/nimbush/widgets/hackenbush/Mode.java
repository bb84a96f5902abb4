package nimbush.widgets.hackenbush;

import j2html.tags.DomContent;
import java.util.List;
import nimbush.games.hackenbush.figure.PictureFigure;
import nimbush.language.eval.AnswerText;
import nimbush.ui.Action;
import nimbush.ui.MutableState;

/** One of the things to do with a picture: draw it, see why it has its value, or play it. */
interface Mode {
    /**
     * What a mode puts in the frame.
     *
     * @param tools the rest of the toolbar, after the modes
     * @param hint a line on the figure that says what to do
     * @param shelf the controls under the figure
     */
    record Parts(
            AnswerText answer,
            PictureFigure figure,
            List<DomContent> tools,
            DomContent hint,
            List<DomContent> shelf,
            List<DomContent> side) {}

    /** The keys that the figure takes, by their DOM names. */
    String keys();

    /** What those keys do, in words. */
    String keyHelp();

    void act(Action action, PictureCanvas table, MutableState state);

    Parts show(PictureCanvas table);
}
