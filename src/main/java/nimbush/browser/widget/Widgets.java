package nimbush.browser.widget;

import nimbush.browser.wire.Request;
import nimbush.browser.wire.StringMap;
import nimbush.element.WidgetKind;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.function.JSConsumer;

/** The entry to the widgets' script, which {@code nimbush.js} calls once the page is parsed. */
public final class Widgets {
    private Widgets() {}

    /** Starts an evaluation, and returns the way to cancel it. */
    @JSFunctor
    public interface Evaluator extends JSObject {
        Platform.Callback evaluate(String text, int timeLimit, JSConsumer<StringMap> listener);
    }

    @JSExport
    public static Evaluator start(Loader loader) {
        Scheduler scheduler = new Scheduler(loader);

        for (WidgetKind kind : WidgetKind.values()) {
            Dom tool = Platform.find(kind.tag() + PageAddress.TOOL);
            if (tool != null) {
                new PageAddress(tool, kind).listen();
            }
            Platform.defineElement(kind.tag(), kind.attributes(), element -> {
                ShareLinks sharing = new ShareLinks(element, kind, loader);
                DrawnView drawn = DrawnView.of(element);
                ShadowView screen = new ShadowView(element, loader, sharing, drawn);
                Widget widget = new Widget(element, kind, scheduler, screen);
                new ControlEvents(widget, screen).listen();
                new Gestures(widget, screen).listen();
                widget.memory.listen(widget);
                Platform.onResize(screen.frame, widget::resized);
                widget.start(drawn);
                return news -> {
                    if (news.equals("moved")) {
                        Platform.soon(widget::moved);
                    } else {
                        widget.attributesChanged();
                    }
                };
            });
        }
        new ElementUpgrader(scheduler).listen();
        return (text, timeLimit, listener) -> {
            Request question = JSObjects.create();
            question.setWidget(null);
            question.setText(text);
            Job job = new Job(question, timeLimit, Job.Need.FULL_IF_FIRST, response -> {
                if (!response.isUnfinished() || question.isLast()) {
                    listener.accept(response.getAnswer());
                }
            });
            scheduler.submit(job);
            return () -> scheduler.cancel(job);
        };
    }
}
