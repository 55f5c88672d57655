// The way out when the app cannot load or has crashed. It is inlined in the page and needs nothing else.
(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** Drops the offline copy and reloads. Saves live in local storage, which this leaves alone. */
  async function repair() {
    const scope = new URL(".", location.href).href;
    // The service worker answers only GET, so this reaches the host.
    const isReachable = await fetch("sw.js", { method: "HEAD", cache: "no-store" }).then(Boolean, () => false);
    if (!isReachable) {
      element("rescue-cause").textContent = "Repair needs a connection. Nothing was changed.";
      return;
    }
    try {
      const registration = await navigator.serviceWorker.getRegistration();
      if (registration?.scope === scope) await registration.unregister();
      const ours = (await caches.keys()).filter((name) => name.startsWith(`oddboard ${scope} `));
      await Promise.all(ours.map((name) => caches.delete(name)));
    } catch {
      // Without HTTPS there is no offline copy to drop.
    }
    location.reload();
  }

  /** @param {Failure} failure */
  function show({ cause, hadStarted, report, address }) {
    if (!element("rescue").hidden) return;
    element("screens").remove();
    element("rescue").hidden = false;
    element("rescue-cause").textContent = cause;
    element("rescue-repair").onclick = repair;
    if (!report && !hadStarted) return;
    element("rescue-title").textContent = "Oddboard hit a fault";
    element("rescue-resume").hidden = false;
    element("rescue-report").hidden = !report;
    element("rescue-report").onclick = report ?? null;
    element("rescue-resume").onclick = () => {
      if (address) history.replaceState(null, "", address);
      location.reload();
    };
  }

  /** @param {Failure} failure */
  function showWhenReady(failure) {
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", () => show(failure));
    else show(failure);
  }

  /**
   * A panic has reported itself before it traps. Any other trap, such as for want of memory, comes only this way.
   * @param {unknown} error
   */
  function showIfTrap(error) {
    if (!(error instanceof Error && error.name === "RuntimeError")) return;
    showWhenReady({ cause: String(error), hadStarted: !document.getElementById("loading") && !!document.querySelector("#app *, #studio *") });
  }

  window.addEventListener("oddboard-failure", (event) => showWhenReady(event.detail));
  addEventListener("error", ({ error }) => showIfTrap(error));
  addEventListener("unhandledrejection", ({ reason }) => showIfTrap(reason));
  addEventListener(
    "error",
    ({ target }) => {
      // A host or an extension may add files of its own, which the app can do without.
      const isOurs = target instanceof Element && /^\.\/app[-/]/.test(target.getAttribute("src") ?? target.getAttribute("href") ?? "");
      if (isOurs && target.matches("script, [rel=stylesheet]")) showWhenReady({ cause: "A part of the app did not load." });
    },
    true,
  );
})();
