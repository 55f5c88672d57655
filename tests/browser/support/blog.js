// `test`, with a second site to embed boards in.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { DIST, serve } from "./browser.js";
import { Player } from "./player.js";
import { test as base } from "./test.js";

/** A frame that is out of sight draws nothing, and cannot scroll its host. */
export const bringIntoSight = ({ root }) => root.owner().evaluate((frame) => frame.scrollIntoView());

export const test = base.extend({
  /** Publishes a page on a second site, and opens it. */
  blog: async ({ page, site }, use, { outputDir: root }) => {
    cpSync(join(DIST, "examples"), root, { recursive: true });
    const server = await serve({ root });
    await use(async (html) => {
      writeFileSync(join(root, "index.html"), `<!doctype html><meta name="viewport" content="width=device-width">${html}`);
      await page.goto(`http://localhost:${server.port}/`);
      return (selector) => new Player(page, site, page.frameLocator(selector));
    });
    server.close();
  },
});
