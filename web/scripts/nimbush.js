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

  const { src: base, nonce } = /** @type {HTMLScriptElement} */ (document.currentScript);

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
      script.src = new URL(name, base).href;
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
    const worker = new Worker(address);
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

  /** Our own pages start the full engine at once. A post waits to see whether the light one will do. */
  const atHome = document.querySelector("script[data-nimbush-site]") !== null;
  let full = atHome;
  const javaScript = () => load(full ? "nimbush-engine.js" : "nimbush-light.js");

  /** @type {() => Promise<Backend>} */
  async function asWasm() {
    // A host that forbids workers should not download an engine for one.
    if (!atHome) (await inWorker("js-worker", "() => 0", "")).close();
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
    } catch (refusal) {
      if (start === onThisThread) throw refusal;
      backends = backends.filter((other) => other !== start);
      await connect();
    }
  }

  let ready = atHome ? connect() : undefined;
  const loader = {
    base,
    address: "",
    isFull: () => full,
    /** @param {boolean} needsFull */
    ready(needsFull) {
      if (needsFull && !full) {
        ready = Promise.allSettled([ready]).then(() => ((full = true), connect()));
      }
      return (ready ??= connect());
    },
    ask: (/** @type {object} */ question) => backend?.ask(question),
    inWorker: () => backend?.name !== "js-main",
    restart: () => void (ready = connect()),
    async exporter() {
      const [exporter, base64] = await Promise.all([load("nimbush-export.js"), load("nimbush-font.js")]);
      exporter.useFont(base64);
      return exporter;
    },
    /** @type {(status: string, message: string) => Answer} */
    refusal: (status, message) => ({ status, text: "", unicode: "", latex: "", readAs: "", notes: [], message, position: 0 }),
  };
  // Our own pages run this from their heads, so that the engine starts while they are laid out.
  const parsed = atHome && new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const evaluator = Promise.all([load("nimbush-widgets.js"), parsed]).then(([{ widgets, css, address }]) =>
    widgets().start(Object.assign(loader, { address }), css),
  );

  // A shadow root cannot declare a font, and another origin cannot fetch one, so a host's page gets it as a script.
  if (!atHome) {
    load("nimbush-font.js").then((base64) => {
      document.fonts.add(new FontFace("Nimbush Math", Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))));
    });
  }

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
      const stopped = loader.refusal("limit", "This was stopped before it had an answer.");
      if (signal?.aborted) return stopped;
      return new Promise((resolve) => {
        const limit = Math.max(0, Math.min(options?.timeLimitMs ?? 10000, 2 ** 30)) | 0;
        const cancel = evaluate(String(text ?? ""), limit, resolve);
        signal?.addEventListener("abort", () => (cancel(), resolve(stopped)), { once: true });
      });
    },
  });
})();
