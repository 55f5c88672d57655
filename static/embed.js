// Defines <odd-board>: an Oddboard game or diagram in any page. embed.d.ts describes its methods and events.
(() => {
  if (customElements.get("odd-board")) return;
  const app = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const KEYS = "new record link puzzle replay study ply line view spoilers theme white black hell movement kill pace temper ambush converts removed hands clock".split(" ");
  const DIAGRAM_KEYS = "record link ply line view flip marks".split(" ");
  const HOST_STYLES = `:host { display: block; min-width: 0; max-width: 960px } :host([hidden]) { display: none }
    :host([diagram]) { max-width: 480px; margin: 1em auto } figure { margin: 0 } figcaption { margin-top: .5em; overflow-wrap: anywhere }
    img, ::slotted(img) { display: block; width: 100%; height: auto; border-radius: 8px }`;
  // It fills a column of any width, and asks for 960 px of a parent that takes its width from its content.
  const FRAME_STYLES = "display: block; width: 960px; min-width: 100%; max-width: 100%; height: 720px; border: 0; border-radius: 12px";

  /**
   * Room for the strips and the panel: below the board in a narrow column, beside it in a wide one.
   * @param {number} width
   * @param {boolean} isWordy as a study or a puzzle is, which needs more
   */
  const heightFor = (width, isWordy) => (width < 620 ? Math.min(Math.max(width + 400, 720), 920) + (isWordy ? 100 : 0) : Math.min(width / 1.15, 660));

  /** One hidden frame draws every diagram that brings no picture of its own. It starts when the first nears the screen. */
  const easel = Object.assign(document.createElement("iframe"), { src: `${app.href}diagram.html`, title: "Oddboard's diagrams" });
  easel.style.display = "none";
  const easelLoaded = new Promise((resolve) => (easel.onload = resolve));
  const watcher = new IntersectionObserver(
    (sightings) => sightings.some(({ isIntersecting }) => isIntersecting) && !easel.isConnected && document.documentElement.append(easel),
    { rootMargin: "100%" },
  );

  /**
   * @param {string} address
   * @returns {Promise<DiagramReply>}
   */
  async function draw(address) {
    await easelLoaded;
    const { port1, port2 } = new MessageChannel();
    easel.contentWindow?.postMessage(address, app.origin, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }

  /**
   * A page's security policy may refuse a style element, but not a constructed sheet, which Safari lacks before 16.4.
   * The frame shows whole with neither.
   * @param {ShadowRoot} root
   */
  function styleHost(root) {
    if (root.adoptedStyleSheets) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(HOST_STYLES);
      root.adoptedStyleSheets = [sheet];
    } else {
      root.append(Object.assign(document.createElement("style"), { textContent: HOST_STYLES }));
    }
  }

  class OddBoard extends HTMLElement {
    #content = document.createElement("div");
    #frame = document.createElement("iframe");
    #nextId = 1;
    /** @type {Map<number, { resolve(view: import("./embed").TableView): void, reject(error: Error): void }>} */
    #pending = new Map();
    /** @type {Promise<void>} */
    #ready = Promise.resolve();
    #becomeReady = () => {};

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      styleHost(root);
      this.#frame.style.cssText = FRAME_STYLES;
      // Observing the frame itself would report each change of its height as a loop.
      const ruler = document.createElement("div");
      const isWordy = () => this.hasAttribute("study") || this.hasAttribute("puzzle");
      new ResizeObserver(() => (this.#frame.style.height = `${Math.round(heightFor(ruler.offsetWidth, isWordy()))}px`)).observe(ruler);
      root.append(ruler, this.#content);
      this.#expectFrame();
    }

    connectedCallback() {
      if (this.hasAttribute("diagram")) this.#showDiagram();
      else this.#showGame();
    }

    /** @param {string[]} keys */
    #pairs(keys) {
      return keys.filter((key) => this.hasAttribute(key)).map((key) => `${key}=${encodeURIComponent(this.getAttribute(key) ?? "")}`);
    }

    #showDiagram() {
      const figure = document.createElement("figure");
      figure.append(this.hasAttribute("record") || this.hasAttribute("link") ? this.#pictureToCome() : document.createElement("slot"));
      const words = this.getAttribute("caption");
      if (words) {
        const caption = figure.appendChild(Object.assign(document.createElement("figcaption"), { textContent: words, dir: "auto" }));
        caption.setAttribute("part", "caption");
      }
      this.#content.replaceChildren(figure);
    }

    /** Holds the picture's place until it is drawn, with whatever the element contains. */
    #pictureToCome() {
      const place = document.createElement("div");
      place.style.setProperty("aspect-ratio", "1");
      place.append(document.createElement("slot"));
      watcher.observe(place);
      draw(this.#pairs(DIAGRAM_KEYS).join("&")).then(({ error, ...picture }) => {
        watcher.unobserve(place);
        place.replaceWith(error ?? Object.assign(new Image(), picture));
      });
      return place;
    }

    #showGame() {
      const pairs = this.#pairs(KEYS);
      const sandbox = this.getAttribute("sandbox");
      if (sandbox !== null) this.#frame.setAttribute("sandbox", sandbox);
      addEventListener("message", this.#receive);
      Object.assign(this.#frame, {
        title: this.title || "Oddboard chess game",
        loading: "lazy",
        allow: "clipboard-write",
        src: `${app.href}#${[...pairs, "embed=1"].join("&")}`,
      });
      this.#content.replaceChildren(this.#frame);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      this.#content.replaceChildren();
      for (const { reject } of this.#pending.values()) reject(new Error("the board left the page"));
      this.#pending.clear();
      this.#expectFrame();
    }

    /** @param {string} record */
    load(record) {
      return this.#request({ type: "load", record });
    }

    /** @param {string} action */
    play(action) {
      return this.#request({ type: "play", action });
    }

    view() {
      return this.#request({ type: "view" });
    }

    #expectFrame() {
      this.#ready = new Promise((resolve) => (this.#becomeReady = resolve));
    }

    /**
     * @param {import("./embed").Command} command
     * @returns {Promise<import("./embed").TableView>}
     */
    async #request(command) {
      if (this.hasAttribute("diagram")) throw new Error("a diagram is only a picture, with no game to call");
      // A call must not wait for the reader to scroll this far.
      this.#frame.loading = "eager";
      const id = this.#nextId++;
      return new Promise((resolve, reject) => {
        this.#pending.set(id, { resolve, reject });
        this.#ready.then(() => this.#send({ ...command, id })).catch(reject);
      });
    }

    /** @param {import("./embed").Command & { id?: number }} message */
    #send(message) {
      // A sandboxed frame has no origin to name.
      this.#frame.contentWindow?.postMessage({ oddboard: 1, ...message }, this.hasAttribute("sandbox") ? "*" : app.origin);
    }

    /** @param {MessageEvent<import("./embed").FromBoard>} event */
    #receive = ({ source, data }) => {
      if (source !== this.#frame.contentWindow || data?.oddboard !== 1) return;
      if (data.type === "ready") {
        this.#send({ type: "listen" });
        this.#becomeReady();
      }
      if (data.type !== "reply") {
        this.dispatchEvent(new CustomEvent(`oddboard-${data.type}`, { detail: data.detail, bubbles: true }));
        return;
      }
      const caller = this.#pending.get(data.id);
      this.#pending.delete(data.id);
      if (data.view) caller?.resolve(data.view);
      else caller?.reject(new Error(data.error));
    };
  }

  customElements.define("odd-board", OddBoard);
})();
