package nimbush.language.eval;

import java.util.List;
import nimbush.language.display.Display;

/**
 * One call of the reader's function, taken apart for its working.
 *
 * @param bindings an equation for each parameter
 * @param conditions each one that was tried on the way to the branch that holds, with whether it is true
 * @param body the trace of that branch
 */
public record UnfoldedCall(Display name, List<Display> bindings, List<Display> conditions, Trace body) {}
