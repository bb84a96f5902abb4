package nimbush.view.play;

import java.util.List;
import java.util.Optional;
import nimbush.math.LimitException;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.view.Action;
import nimbush.view.Notes;
import nimbush.view.Slice;
import nimbush.view.play.kit.Kit;

/**
 * What a change in the editor comes to.
 *
 * @param parts the games that it puts on the table
 * @param unread its text, if there was not time to read that
 * @param remark why it is refused, or how it was read, since the table is written out afresh and keeps no trace of that
 */
record Revision(boolean isRefused, List<Position> parts, String unread, String remark) {
    private static Revision refused(String reason) {
        return new Revision(true, List.of(), "", reason);
    }

    static Revision of(Kit kit, Action change, Slice slice) {
        try {
            Revision read = kit.changed(change).map(text -> of(text, slice)).orElse(refused(""));
            Optional<String> note = read.isRefused ? Optional.empty() : kit.noteOn(change);
            return new Revision(read.isRefused, read.parts, read.unread, note.orElse(read.remark));
        } catch (PositionException e) {
            return refused(e.reason());
        } catch (LimitException e) {
            return refused(e.reason());
        }
    }

    static Revision of(String text, Slice slice) {
        Setup setup = Setup.of(text, slice);
        if (setup.sum().isPresent()) {
            return new Revision(false, setup.sum().get().parts(), "", Notes.words(slice.notesOn(text)));
        } else if (!setup.refusal().isEmpty()) {
            return refused(setup.refusal());
        } else if (slice.evaluate(text).ranOutOfTime()) {
            return new Revision(false, List.of(), text, "");
        }
        String reason = slice.evaluate(text).answer().message();
        return refused(reason.isEmpty() ? "That is not a game." : reason);
    }

    boolean isUnread() {
        return !unread.isEmpty();
    }
}
