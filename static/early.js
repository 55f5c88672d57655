// Looks after the home page that index.html carries, until the app can take over. It is inlined in the page.
(() => {
  /** How long after a finger lifts its click may still come, and the longest that a resting one may hold the app back. */
  const [CLICK_LAG_MS, LONGEST_PRESS_MS] = [350, 2000];
  const root = document.documentElement;
  const watch = new AbortController();
  const { signal } = watch;

  const followAddress = () => root.toggleAttribute("data-away", location.hash.length > 1);
  followAddress();
  addEventListener("hashchange", followAddress, { signal });

  try {
    const theme = !location.hash && /[#&]theme=(light|dark)/.exec(localStorage.getItem("oddboard.settings") || "");
    if (theme) root.dataset.theme = theme[1];
  } catch {
    // Where storage is blocked, no theme was stored.
  }

  /** @param {EventTarget | null} target */
  const controlAt = (target) => (target instanceof Element ? target.closest("#early a, #early button") : null);

  /** Settles once the press in progress, if there is one, has had its effect. */
  let press = Promise.resolve();
  addEventListener("pointerdown", ({ target }) => {
    if (!controlAt(target)) return;
    press = new Promise((resolve) => {
      addEventListener("click", () => setTimeout(resolve), { once: true });
      for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setTimeout(resolve, CLICK_LAG_MS), { once: true });
      setTimeout(resolve, LONGEST_PRESS_MS);
    });
  }, { signal });

  /** A link works by itself. A button needs the app, so it is pressed again there. */
  let pressedId = "";
  addEventListener("click", ({ target }) => {
    const control = controlAt(target);
    if (control) pressedId = control.id;
  }, { signal });

  window.handOver = async (start) => {
    await press;
    const focused = controlAt(document.activeElement);
    watch.abort();
    start();
    await new Promise((resolve) => setTimeout(resolve));
    const twin = focused && document.querySelector(focused.id ? `#${focused.id}` : `.button[href="${focused.getAttribute("href")}"]`);
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    const pressed = document.getElementById(pressedId);
    if (pressed) pressed.click();
  };
})();
