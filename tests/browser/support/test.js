// Playwright's `test`, with a server and a player. Any test fails on a page error, a breach of the
// security policy or a request to another host.

import { test as base, expect } from "@playwright/test";

import { serve } from "./browser.js";
import { Player } from "./player.js";

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const server = await serve();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  faults: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => /^(?!http:\/\/(127\.0\.0\.1|localhost):)http/.test(request.url()) && faults.push(request.url()));
    await use(faults);
    expect(faults).toEqual([]);
  },

  you: async ({ page, site, faults: _ }, use) => use(new Player(page, site)),
});

export { expect };
