// What the site's own pages do without the engine: the switch between light and dark, the menu on a phone, the search,
// the ending of an example, and keeping a press that comes too early.
(function () {
  "use strict";
  const THEME = "nimbush-theme";
  const root = document.documentElement;

  /** @type {(action: () => void) => void} Storage or the history may be forbidden, and the page works without them. */
  function ifAllowed(action) {
    try {
      action();
    } catch {}
  }

  // This runs before the first paint, so the page never flashes in the other theme.
  ifAllowed(() => (root.dataset.theme = localStorage.getItem(THEME) ?? ""));
  root.dataset.theme ??= "";

  /** @param {HTMLElement} button */
  function offerThemes(button) {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
    const show = () => button.setAttribute("aria-pressed", String(isDark()));
    button.onclick = () => {
      // Going back to the system's theme forgets the choice, so the page follows the system again.
      const theme = isDark() !== system.matches ? "" : isDark() ? "light" : "dark";
      root.dataset.theme = theme;
      ifAllowed(() => localStorage.setItem(THEME, theme));
      show();
    };
    system.onchange = show;
    show();
  }

  /** @param {HTMLElement} button */
  function offerMenu(button) {
    button.onclick = () => button.setAttribute("aria-expanded", String(button.getAttribute("aria-expanded") === "false"));
  }

  // An example that can be played under either ending keeps the one that the reader has chosen.
  addEventListener("click", (event) => {
    const link = /** @type {HTMLAnchorElement | null} */ (/** @type {Element} */ (event.target).closest("a[data-keeps-ending]"));
    if (!link) return;
    const MISERE = "&ending=misere";
    link.hash = link.hash.replace(MISERE, "") + (document.querySelector("[data-nimbush-tool][ending=misere]") ? MISERE : "");
  });

  // Until the engine starts, a widget is a copy of its first view, to which nothing listens. The live view removes the copy.
  // Where the address names a position, the tool's copy is of another.
  const markLink = () => root.toggleAttribute("data-linked", location.hash.includes("="));
  addEventListener("hashchange", markLink);
  markLink();

  const CONTROLS = "button, summary, select, [data-action], [data-open]";

  /** @type {Map<Element, Element[]>} The controls that have been used in each widget's copy, in order. */
  const used = new Map();

  /** @type {(control: Element) => string} */
  const nameOf = (control) => [control.localName, control.getAttribute("data-action"), control.getAttribute("data-field") ?? control.textContent].join("\n");

  /** @type {(early: any, live: any) => void} */
  function repeat(early, live) {
    if (early.matches("select, [data-open]")) {
      if (early.files) live.files = early.files;
      else live.value = early.value;
      live.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      live.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }

  /** @param {Event} event */
  function keepEarly(event) {
    const early = /** @type {Element} */ (event.target).closest(`.nb :is(${CONTROLS})`);
    const widget = early?.closest(".nb")?.parentElement;
    if (!early || !widget || early.matches("select, [data-open]") !== (event.type === "input")) return;
    const controls = used.get(widget) ?? [];
    // A reader who sees nothing happen presses again. A box or a fold does answer, so there each press counts.
    if (controls.at(-1) !== early || early.matches("[type=checkbox], summary")) controls.push(early);
    if (used.has(widget)) return;
    used.set(widget, controls);
    const observer = new MutationObserver(() => {
      if (early.isConnected) return;
      observer.disconnect();
      const live = [...(widget.shadowRoot?.querySelectorAll(CONTROLS) ?? [])];
      const isElsewhere = widget.matches("[data-linked] [data-nimbush-tool]");
      for (const control of controls) {
        const twin = live.find((other) => nameOf(other) === nameOf(control));
        if (twin && !(isElsewhere && control.closest(".boards"))) repeat(control, twin);
      }
    });
    observer.observe(widget, { childList: true });
  }
  addEventListener("click", keepEarly);
  addEventListener("input", keepEarly);

  /** @type {string[]} The lines that were entered in the copy of a field. */
  const entered = [];

  addEventListener("keydown", (event) => {
    const early = /** @type {HTMLTextAreaElement} */ (event.target);
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !early.matches?.(".nb textarea[data-keys~=Enter]")) return;
    event.preventDefault();
    early.select();
    if (entered.push(early.value) > 1) return;
    const widget = /** @type {Element} */ (early.closest(".nb")?.parentElement);
    const observer = new MutationObserver(() => {
      const live = /** @type {HTMLTextAreaElement | undefined} */ (widget.shadowRoot?.querySelector("textarea[data-keys~=Enter]"));
      if (early.isConnected || !live) return;
      observer.disconnect();
      /** @param {string} text */
      const type = (text) => {
        live.value = text;
        live.dispatchEvent(new Event("input", { bubbles: true }));
      };
      for (const line of entered) {
        type(line);
        live.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      }
      if (early.value !== entered.at(-1)) type(early.value);
    });
    observer.observe(widget, { childList: true });
  });

  /** @type {Record<string, string>} */
  const TYPED_AS = { "’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "∗": "*", "–": "-", "\u00a0": " " };
  const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

  /** The words that make a question of a topic. */
  const FILLERS = new Set(
    "a an the is are was what what's whats how why who which do does i can to of in on for me about mean means explain".split(" "),
  );

  /** @type {(text: string) => string} Each character stays in its place, so that an offset holds for both. */
  const plain = (text) => text.replace(/[^ -~]/g, (sign) => TYPED_AS[sign] ?? sign.normalize("NFD")[0]).toLowerCase();

  /** @type {(word: string) => string} What is left is the start of the word's other forms too. */
  const stem = (word) => word.replace(/(?<=[a-z]{4})(ies|ing|ed)$|(?<=ch|sh|ss|x)es$|(?<=[a-z]{2}[^s])'?s$/, "");

  /** @type {(term: string) => RegExp} A hyphen, a space and neither are alike, and so are the ways to write ω². */
  function pattern(term) {
    const source = term.replace(/\^(\d+)|(?<=[a-z])[-\s]+(?=[a-z])|\bomega\b|\bw\b|\s+|[\\^$.*+?()[\]{}|]/g, (part, power) => {
      if (power) return `(?:\\^${power}|${[...power].map((digit) => RAISED[digit]).join("")})`;
      if (part === "omega" || part === "w") return `(?:\\b${part}\\b|ω)`;
      return /[-\s]/.test(part) ? "[- ]?" : "\\" + part;
    });
    return new RegExp(source, "g");
  }

  /** @type {(query: string) => string[]} The phrases in quotes as they are, and the stems of the other words. */
  function terms(query) {
    const parts = plain(query).split('"');
    const phrases = parts.filter((_, index) => index % 2).map((phrase) => phrase.trim()).filter(Boolean);
    const words = parts
      .flatMap((part, index) => (index % 2 ? [] : part.split(/[\s,]+/)))
      .map((word) => word.replace(/^'|(?<=.)[?!.:;']+$|^\?$/g, ""))
      .filter(Boolean);
    const topics = words.filter((word) => !FILLERS.has(word));
    return [...phrases, ...(topics.length || phrases.length ? topics : words).map(stem)];
  }

  /**
   * @param {HTMLInputElement} box
   * @param {HTMLElement} list
   * @param {HTMLElement} status
   */
  function offerSearch(box, list, status) {
    const entries = [...list.children].map((item) => {
      const [title, place, excerpt] = item.children;
      const text = excerpt.textContent ?? "";
      const heading = plain(title.textContent ?? "");
      const page = plain(place.textContent ?? "");
      return { item, excerpt, text, heading, page, all: `${plain(text)} ${heading} ${page}` };
    });
    function search() {
      const wanted = terms(box.value);
      const each = wanted.map(pattern);
      const together = pattern(wanted.join(" "));
      const patterns = each.length > 1 ? [together, ...each] : each;
      /**
       * A heading counts for more than any text, and a short one for most.
       * @param {typeof entries[0]} entry
       */
      function score({ heading, page, all }) {
        let sum = 0;
        for (const term of patterns) {
          if (heading.search(term) >= 0) sum += 100 + 300 / heading.length;
          else if (page.search(term) >= 0) sum += 20;
          sum += Math.min((all.match(term) ?? []).length * (term === together ? 10 : 1), 50);
        }
        return sum;
      }
      const found = entries
        .filter(({ all }) => each.every((term) => all.search(term) >= 0))
        .map((entry) => ({ ...entry, score: score(entry) }))
        .sort((a, b) => b.score - a.score);
      for (const { excerpt, text, all } of found) {
        const hit = patterns.map((term) => all.search(term)).find((at) => at >= 0 && at < text.length) ?? 0;
        const start = text.lastIndexOf(" ", Math.min(hit, text.length - 100) - 50) + 1;
        const end = start + 240 < text.length ? Math.max(text.lastIndexOf(" ", start + 240), start + 200) : text.length;
        excerpt.textContent = (start > 0 ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
      }
      list.replaceChildren(...found.map(({ item }) => item));
      const count = found.length === 1 ? "1 place has" : `${found.length || "No"} places have`;
      const asked = box.value.trim().replace(/^["“]([^"“”]*)["”]$/, "$1");
      status.textContent = wanted.length ? `${count} “${asked}”.` : "Type in the box above to narrow this list.";
    }
    // The address holds the search, so that Back, reload and a copied link return to it.
    const record = () => ifAllowed(() => history.replaceState(null, "", "?" + new URLSearchParams({ q: box.value })));
    function restore() {
      box.value = new URLSearchParams(location.search || location.hash.slice(1)).get("q") ?? "";
      search();
    }
    // Safari resets the box to its default when Back brings the page out of its cache.
    addEventListener("pagehide", () => (box.defaultValue = box.value));
    box.oninput = () => {
      search();
      record();
    };
    // Safari refuses a burst of changes to the address, so the last is made again on leaving.
    list.onclick = record;
    addEventListener("pageshow", (event) => event.persisted && restore());
    restore();
    box.focus();
  }

  addEventListener("DOMContentLoaded", () => {
    /** @type {(selector: string) => any} */
    const find = (selector) => document.querySelector(selector);
    offerThemes(find("header .theme"));
    offerMenu(find("header .menu"));
    // A server that redirects search.html to search may drop the query, but a browser keeps the fragment.
    const form = find("header form");
    form.addEventListener("submit", () => (form.action = `${form.action.split("#")[0]}#${new URLSearchParams(new FormData(form))}`));
    if (find("main .found")) offerSearch(find("header input"), find("main .found"), find("main [role=status]"));
  });
})();
