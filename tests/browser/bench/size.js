import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { DIST } from "../support/browser.js";

export async function size() {
  const paths = readdirSync(DIST, { recursive: true }).filter((path) => !/^examples|\.png$/.test(path));
  const files = paths.map((path) => join(DIST, path)).filter((file) => statSync(file).isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0);
  console.log(`size, gzipped: ${bytes} bytes`);
}
