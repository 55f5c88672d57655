// Keeps the offline copy whole and up to date, and says how it stands.

const CAUSES = {
  insecure: "this address lacks HTTPS",
  unsupported: "this browser allows no service worker here, as in some private windows",
  refused: "the browser refuses it storage",
  full: "the device's storage is full",
  missing: "the host lacks FILE",
  changed: "the host changes FILE",
  network: "FILE could not be downloaded",
  downloading: "it is still downloading",
  debug: "this is a development build",
};

let state = "";

/** @param {{ cause: keyof CAUSES, file?: string }} [fault] */
function report(fault) {
  state = fault ? `Not ready for offline use: ${CAUSES[fault.cause].replace("FILE", fault.file ?? "sw.js")}.` : "Ready for offline use.";
  show();
}

function show() {
  const line = document.getElementById("offline-state");
  if (line && line.textContent !== state) line.textContent = state;
}

/** @type {ServiceWorker | undefined} */
let offered;

/** @param {ServiceWorker} release */
function offerUpdate(release) {
  if (release === offered || top !== self) return;
  offered = release;
  const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
  offer.hidden = false;
  offer.onclick = ({ target }) => {
    // A translator wraps a button's words in elements of its own.
    const button = /** @type {Element} */ (target).closest("button");
    if (!button) return;
    offer.hidden = true;
    if (button.id !== "update-now") return;
    // Another tab may have switched releases already.
    if (release.state !== "installed") location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    release.postMessage("take-over");
  };
}

/**
 * Has a worker mend its copy. If it is of this page's release, it also stops waiting.
 * @param {ServiceWorker} worker
 * @returns {Promise<{ isPagesOwn: boolean, fault?: OfflineFault }>}
 */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(import.meta.url, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

let hasSoughtOwnWorker = false;

/**
 * A page that came from the host in place of a damaged copy may be newer than its worker, and the browser is in no hurry to look.
 * @param {ServiceWorkerRegistration} registration
 */
function seekOwnWorker(registration) {
  if (!hasSoughtOwnWorker) registration.update().catch(() => {});
  hasSoughtOwnWorker = true;
}

/** @param {ServiceWorkerRegistration} registration */
async function askWorkers(registration) {
  const { waiting, active } = registration;
  if (waiting && active) {
    // The page's own worker is now taking over. A message would wake the old one, and Chromium would then keep that.
    if ((await ask(waiting)).isPagesOwn) return;
    offerUpdate(waiting);
  }
  if (active?.state !== "activated") return;
  const { isPagesOwn, fault } = await ask(active);
  if (active === registration.active) report(fault);
  if (!isPagesOwn) seekOwnWorker(registration);
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const { installing, waiting, active } = registration;
  registration.onupdatefound = () => follow(registration);
  for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = () => follow(registration);
  askWorkers(registration);
}

async function check() {
  // Only a release has a service worker; it lives in a folder named after its content.
  if (new URL(".", import.meta.url).pathname.endsWith("/app/")) return report({ cause: "debug" });
  if (!isSecureContext) return report({ cause: "insecure" });
  try {
    if (!navigator.serviceWorker) return report({ cause: "unsupported" });
    const registration = await navigator.serviceWorker.register("sw.js");
    follow(registration);
    return registration;
  } catch (error) {
    report({ cause: error instanceof TypeError ? "network" : "unsupported" });
  }
}

export function keepOfflineCopy() {
  report({ cause: "downloading" });
  check();
  addEventListener("online", check);
  // An installed app may stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) check().then((registration) => registration?.update()).catch(() => {});
  });
}

/** Fills in Settings' line, and keeps it true. */
export function showOfflineState() {
  show();
  check();
}
