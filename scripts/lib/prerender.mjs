// Puts the home page's markup, from standard input, into index.html.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const path = join(process.argv[2], "index.html");
const home = `<div id="early">${readFileSync(0, "utf8")}</div>`;
writeFileSync(path, readFileSync(path, "utf8").replace("<!-- release: home -->", () => home));
