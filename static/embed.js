// Defines <odd-board>: an Oddboard game in any page. embed.d.ts describes its methods and events.
(() => {
  if (customElements.get("odd-board")) return;
  const app = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const KEYS = "new record link replay ply view spoilers theme white black hell movement kill pace temper ambush converts removed hands clock".split(" ");
  // The height leaves room for the strips and the panel: below the board when narrow, beside it when wide.
  const STYLES = `
    :host { display: block; max-width: 960px; container-type: inline-size }
    :host([hidden]) { display: none }
    iframe { display: block; width: 100%; height: calc(100cqw + 340px); border: 0; border-radius: 12px }
    @container (min-width: 620px) { iframe { height: max(400px, min(100cqw - 290px, 560px)) } }`;

  class OddBoard extends HTMLElement {
    #frame = document.createElement("iframe");
    #nextId = 1;
    /** @type {Map<number, { resolve(view: import("./embed").TableView): void, reject(error: Error): void }>} */
    #pending = new Map();
    /** @type {Promise<void>} */
    #ready = Promise.resolve();
    #becomeReady = () => {};

    constructor() {
      super();
      const styles = new CSSStyleSheet();
      styles.replaceSync(STYLES);
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [styles];
      root.append(this.#frame);
      this.#expectFrame();
    }

    connectedCallback() {
      const given = KEYS.filter((key) => this.hasAttribute(key));
      const pairs = given.map((key) => `${key}=${encodeURIComponent(this.getAttribute(key) ?? "")}`);
      const sandbox = this.getAttribute("sandbox");
      if (sandbox !== null) this.#frame.setAttribute("sandbox", sandbox);
      addEventListener("message", this.#receive);
      Object.assign(this.#frame, {
        title: this.title || "Oddboard chess game",
        loading: "lazy",
        src: `${app.href}#${[...pairs, "embed=1"].join("&")}`,
      });
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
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
      // A call must not wait for the reader to scroll this far.
      this.#frame.loading = "eager";
      await this.#ready;
      const id = this.#nextId++;
      this.#send({ ...command, id });
      return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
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
