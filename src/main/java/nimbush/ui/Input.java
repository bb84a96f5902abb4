package nimbush.ui;

import nimbush.element.Protocol;

/** The commands that all widgets share, most of which their script sends by itself. */
public enum Input implements Command {
    /** What a control that is already selected sends, and every view passes over. */
    STAY("stay"),
    SET(Protocol.SET),
    KEY(Protocol.KEY),
    FIELD_KEY(Protocol.FIELD_KEY),
    TAP(Protocol.TAP),
    POINT(Protocol.POINT),
    PAN(Protocol.PAN),
    ZOOM(Protocol.ZOOM),
    DRAGGING(Protocol.DRAGGING),
    DRAG(Protocol.DRAG),
    LET_GO(Protocol.LET_GO),
    ADVANCE(Protocol.ADVANCE),
    OPEN(Protocol.OPEN),
    OPEN_TOO_LARGE(Protocol.OPEN_TOO_LARGE),
    FOLLOW(Protocol.FOLLOW),
    UNDO(Protocol.UNDO),
    REDO(Protocol.REDO);

    private final String verb;

    Input(String verb) {
        this.verb = verb;
    }

    @Override
    public String verb() {
        return verb;
    }
}
