package nimbush.browser.widget;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.xml.Node;

/**
 * Makes live nodes match new markup, keeping those that can stay, so that focus, the caret and animations survive.
 * Siblings are matched by {@code data-key} where they have one, and otherwise in order.
 */
final class DomPatcher {
    private DomPatcher() {}

    static void children(Dom live, Dom wanted) {
        Map<String, Dom> kept = dropUnwantedKeys(live, wanted);
        Dom cursor = live.getFirstChild();
        Dom next = wanted.getFirstChild();
        while (next != null) {
            Dom model = next;
            next = model.getNextSibling();
            String key = key(model);
            Dom match = key == null ? null : kept.remove(key);
            while (match != null && cursor != null && key(cursor) == null) {
                cursor = removeAndAdvance(cursor);
            }
            if (key == null && cursor != null && key(cursor) == null) {
                match = cursor;
            }
            if (match == null || !match.getNodeName().equals(model.getNodeName())) {
                live.insertBefore(model, cursor);
                if (match != null) {
                    cursor = match == cursor ? match.getNextSibling() : cursor;
                    match.remove();
                }
            } else {
                if (match == cursor) {
                    cursor = match.getNextSibling();
                } else {
                    live.insertBefore(match, cursor);
                }
                update(match, model);
            }
        }
        while (cursor != null) {
            cursor = removeAndAdvance(cursor);
        }
    }

    private static Map<String, Dom> dropUnwantedKeys(Dom live, Dom wanted) {
        Map<String, Dom> wantedByKey = new HashMap<>();
        for (Dom child = wanted.getFirstChild(); child != null; child = child.getNextSibling()) {
            String key = key(child);
            if (key != null) {
                wantedByKey.put(key, child);
            }
        }
        Map<String, Dom> kept = new HashMap<>();
        Dom child = live.getFirstChild();
        while (child != null) {
            String key = key(child);
            if (key == null || (wantedByKey.containsKey(key) && kept.putIfAbsent(key, child) == null)) {
                child = child.getNextSibling();
            } else {
                child = removeAndAdvance(child);
            }
        }
        return kept;
    }

    private static @Nullable Dom removeAndAdvance(Dom node) {
        Dom following = node.getNextSibling();
        node.remove();
        return following;
    }

    private static @Nullable String key(Dom node) {
        return node.getNodeType() == Node.ELEMENT_NODE ? node.getAttribute("data-key") : null;
    }

    private static void update(Dom live, Dom wanted) {
        if (live.isEqualNode(wanted)) {
            return;
        }
        if (live.getNodeType() != Node.ELEMENT_NODE) {
            live.setNodeValue(wanted.getNodeValue());
            return;
        }
        // A widget within a view changes its own attributes, and they stand until the view has a new revision for it.
        if (live.hasAttribute("data-revision")
                && live.getAttribute("data-revision").equals(wanted.getAttribute("data-revision"))) {
            return;
        }
        for (String name : live.getAttributeNames()) {
            // The reader opens and closes a <details>, and the view never hears of it.
            if (!wanted.hasAttribute(name) && !name.equals("open")) {
                live.removeAttribute(name);
            }
        }
        for (String name : wanted.getAttributeNames()) {
            String value = wanted.getAttribute(name);
            if (!value.equals(live.getAttribute(name))) {
                live.setAttribute(name, value);
            }
        }
        children(live, wanted);
    }
}
