// What the tests and the benchmarks share: Chromium, the devices and the release build.

import { once } from "node:events";
import { fileURLToPath } from "node:url";

import { staticServer } from "../../../scripts/lib/static-server.mjs";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

export const LAUNCH = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
export const SIZES = { tablet: [820, 1180], landscape: [1180, 820], phone: [320, 568] };

/** Serves `site` on a free port of this machine. */
export async function serve(site = { root: DIST }) {
  const server = staticServer(site).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const requested = new Set();
  server.on("request", ({ url }) => requested.add(url));
  const onRequest = (listener) => server.on("request", ({ url }) => listener(url));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port, url: `http://127.0.0.1:${port}${site.base ?? "/"}`, close, requested, onRequest };
}
