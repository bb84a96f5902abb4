// The one script to embed. It finds the engine and the widgets beside itself, and starts the engine on the best backend
// that the page allows. Only classic scripts and Blob workers are used, so file:// and other origins need no CORS.
(function () {
  "use strict";
  if (window.Nimbush?.evaluate) return;

  /**
   * @typedef {{status: string, text?: string, message?: string}} Answer
   * @typedef {{name: string, ask: (question: object) => Promise<object>, close: () => void}} Backend
   * @typedef {{reply: (question: object) => object}} Engine
   */

  /** @type {(status: string, message: string) => Answer} */
  const refusal = (status, message) => ({ status, text: "", unicode: "", latex: "", readAs: "", items: [], notes: [], message, position: 0 });

  if (!("adoptedStyleSheets" in document && window.MathMLElement && CSS.supports("container-type: inline-size"))) {
    const message = "The figures on this page need Safari 16.4, Chrome 109, Firefox 115 or a later browser.";
    const tell = () => {
      const notice = document.createElement("p");
      notice.append(Object.assign(document.createElement("strong"), { textContent: message }));
      const first = document.querySelector("cgt-value, cgt-calculator, cgt-tree, cgt-hackenbush, cgt-nimbers, cgt-play, cgt-embed, [data-cgt], .language-cgt, .cgt, [data-nimbush-frame]");
      (first?.closest("p, pre") ?? first)?.before(notice);
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", tell);
    else tell();
    window.Nimbush = { evaluate: async () => refusal("error", message) };
    return;
  }

  // A module has no currentScript, and one that is imported has no element at all, but the stack names its file.
  const own = /** @type {HTMLScriptElement | null} */ (document.currentScript ?? document.querySelector('script[src*="nimbush.js"]'));
  const base = own?.src || (/(?:https?|file):\/\/[^\s)]*?(?=:\d+:\d+)/.exec(new Error().stack ?? "")?.[0] ?? document.baseURI);
  const nonce = own?.nonce ?? "";

  /** @type {(text: string) => string} Only our own addresses, and markup that the views have escaped, pass through it. */
  const same = (text) => text;
  let trust = { createHTML: same, createScriptURL: same };
  try {
    trust = window.trustedTypes?.createPolicy("nimbush", trust) ?? trust;
  } catch {
    // The page allows no policy of this name. It may still have a default one, or not require any.
  }

  /** @type {Record<string, Promise<any>>} */
  const loaded = {};

  /**
   * Runs one of our scripts once. It hands over what it holds through its own element, so that it needs no global.
   * @param {string} name
   * @returns {Promise<any>}
   */
  function load(name) {
    return (loaded[name] ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { nonce, provide: resolve, onerror: reject });
      script.onload = () => script.remove();
      script.src = trust.createScriptURL(new URL(name, base).href);
      document.head.append(script);
    }));
  }

  /**
   * A worker's whole program. Its first message is the cargo from which it makes the engine.
   * @param {(cargo: any) => Promise<Engine>} makeEngine
   */
  function serve(makeEngine) {
    onmessage = async ({ data: cargo }) => {
      try {
        const engine = await makeEngine(cargo);
        onmessage = ({ data }) => {
          try {
            postMessage(engine.reply(data));
          } catch {
            postMessage({ crashed: true });
          }
        };
        postMessage({});
      } catch {
        postMessage({ crashed: true });
      }
    };
  }

  /**
   * @param {string} name
   * @param {string} makeEngine the source of that function
   * @param {unknown} cargo which may still be loading while the worker starts
   * @returns {Promise<Backend>}
   */
  async function inWorker(name, makeEngine, cargo) {
    const address = URL.createObjectURL(new Blob([`(${serve})(${makeEngine})`], { type: "text/javascript" }));
    const worker = new Worker(trust.createScriptURL(address));
    /** @type {(message: unknown) => Promise<{crashed?: boolean}>} */
    const ask = (message) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => {
          event.preventDefault();
          resolve({ crashed: true });
        };
        Promise.resolve(message).then(
          (ready) => worker.postMessage(ready),
          () => resolve({ crashed: true }),
        );
      });
    const { crashed } = await ask(cargo);
    URL.revokeObjectURL(address);
    if (crashed) {
      worker.terminate();
      throw new Error(`${name} is refused here`);
    }
    return { name, ask, close: () => worker.terminate() };
  }

  /** Our own pages use the full engine, and unless they are drawn start it at once. A post may do with the light one. */
  const home = document.querySelector("script[data-nimbush-site]")?.getAttribute("data-nimbush-site");
  const atHome = home !== undefined;
  let full = atHome;
  const javaScript = () => load(full ? "nimbush-engine.js" : "nimbush-light.js");

  /** @type {() => Promise<Backend>} */
  async function asWasm() {
    // Every browser that has this method has Wasm GC. A page that could not run this engine should not download it.
    if (!Uint8Array.fromBase64) throw new Error("Wasm GC is missing");
    const trial = `() => Function("")(new WebAssembly.Module(Uint8Array.fromBase64("AGFzbQEAAAA=")))`;
    if (home !== "") (await inWorker("js-worker", trial, "")).close();
    // The worker starts before the page is laid out, which would hold it up. So its program follows as cargo, which costs
    // no permission that TeaVM's runtime does not need already.
    const cargo = load("nimbush-wasm.js").then(({ makeEngine, base64 }) => [`return ${makeEngine}`, base64]);
    // A failure to load is heard by the worker's first question, unless there is no worker.
    cargo.catch(() => {});
    return inWorker("wasm-worker", "([source, base64]) => Function(source)()(base64)", cargo);
  }

  /** @type {() => Promise<Backend>} */
  const asJavaScript = async () => inWorker("js-worker", String(await javaScript()), "");

  /** @type {() => Promise<Backend>} */
  async function onThisThread() {
    const engine = (await javaScript())();
    /** @type {Backend["ask"]} The timer lets the page paint and hear the reader between slices. */
    const ask = (question) =>
      new Promise((resolve) => setTimeout(resolve)).then(() => engine.reply(question)).catch(() => ({ crashed: true }));
    return { name: "js-main", ask, close() {} };
  }

  /** The best first. One that is refused is not tried again. */
  let backends = [asWasm, asJavaScript, onThisThread];

  /** @type {Backend | undefined} */
  let backend;

  /** @returns {Promise<void>} */
  async function connect() {
    backend?.close();
    const start = backends.find((candidate) => full || candidate !== asWasm) ?? onThisThread;
    try {
      backend = await start();
      Nimbush.backend = backend.name;
    } catch (failure) {
      if (start === onThisThread) throw failure;
      backends = backends.filter((other) => other !== start);
      await connect();
    }
  }

  const sheet = new CSSStyleSheet();

  /** @type {Record<string, Promise<void>>} A drawn widget links its style sheet, so only a live one needs this. */
  const styled = {};
  /** @type {(name: string) => Promise<void>} */
  const style = (name) => (styled[name] ??= load(name).then((css) => sheet.replaceSync(css)));

  let ready = home === "" ? connect() : undefined;
  if (ready) style("nimbush-style.js");
  const loader = {
    base,
    address: "",
    sheet,
    isFull: () => full,
    /** @param {boolean} needsFull */
    ready(needsFull) {
      if (needsFull && !full) {
        ready = Promise.allSettled([ready]).then(() => ((full = true), connect()));
      }
      return Promise.all([(ready ??= connect()), style(full || needsFull ? "nimbush-style.js" : "nimbush-light-style.js")]);
    },
    /** @type {(markup: string) => DocumentFragment} */
    parse: (markup) => Object.assign(document.createElement("template"), { innerHTML: trust.createHTML(markup) }).content,
    ask: (/** @type {object} */ question) => backend?.ask(question),
    inWorker: () => backend?.name !== "js-main",
    restart: () => void (ready = connect()),
    async exporter() {
      const [exporter, base64] = await Promise.all([load("nimbush-export.js"), load("nimbush-font.js")]);
      exporter.start(base64, loader.parse);
      return exporter;
    },
    refusal,
  };

  /** @type {(...states: string[]) => Promise<void>} */
  const documentIs = (...states) =>
    new Promise((resolve) => {
      const check = () => states.includes(document.readyState) && resolve();
      document.addEventListener("readystatechange", check);
      check();
    });

  // The whole page is needed to choose its one engine, and to know what has been drawn.
  const parsed = documentIs("interactive", "complete");

  /** @type {(() => void)[]} Each repeats a press that a drawn widget had before anything listened to it. */
  const pressed = [];
  /** @type {(event: MouseEvent) => void} */
  const remember = (event) => {
    const [target] = /** @type {Element[]} */ (event.composedPath());
    const part = target.closest?.("[data-drawn] :is([data-action], [data-pans])");
    if (!part) return;
    const then = part.getBoundingClientRect();
    pressed.push(() => {
      // The page may have scrolled since. A MouseEvent would tick a box a second time.
      const now = part.getBoundingClientRect();
      const place = { bubbles: true, clientX: event.clientX + now.x - then.x, clientY: event.clientY + now.y - then.y };
      if (part.matches("[data-action]")) part.dispatchEvent(new UIEvent("click", place));
      else for (const type of ["pointerdown", "pointerup"]) part.dispatchEvent(new PointerEvent(type, place));
    });
  };
  addEventListener("click", remember, true);

  const evaluator = Promise.all([load("nimbush-widgets.js"), parsed]).then(([{ widgets, address }]) => {
    const evaluate = widgets().start(Object.assign(loader, { address }));
    removeEventListener("click", remember, true);
    queueMicrotask(() => pressed.forEach((press) => press()));
    return evaluate;
  });

  /** A shadow root cannot declare a font, and another origin cannot fetch one, so a host's page gets it as a script. */
  async function addFont() {
    await parsed;
    if (document.querySelector('link[href$="nimbush-font.css"]')) {
      // A drawn page has it already, unless its policy has refused it.
      await documentIs("complete");
      if ((await document.fonts.load('1em "Nimbush Math"').catch(() => [])).length > 0) return;
    }
    const base64 = await load("nimbush-font.js");
    document.fonts.add(new FontFace("Nimbush Math", Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))));
  }
  if (!atHome) addFont();

  const Nimbush = (window.Nimbush = {
    /** @type {string | undefined} */
    backend: undefined,

    /**
     * @param {string} text
     * @param {{timeLimitMs?: number, signal?: AbortSignal}} [options]
     * @returns {Promise<Answer>}
     */
    async evaluate(text, options) {
      const evaluate = await evaluator;
      const signal = options?.signal;
      const stopped = refusal("limit", "This was stopped before it had an answer.");
      if (signal?.aborted) return stopped;
      return new Promise((resolve) => {
        const limit = Math.max(0, Math.min(options?.timeLimitMs ?? 10000, 2 ** 30)) | 0;
        const cancel = evaluate(String(text ?? ""), limit, resolve);
        signal?.addEventListener("abort", () => (cancel(), resolve(stopped)), { once: true });
      });
    },
  });
})();
