// Joins and minifies the scripts and styles that Trunk has copied one by one.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.argv[2];
/** @param {string} path */
const read = (path) => readFileSync(join(site, path), "utf8");

/**
 * @param {string[]} options
 * @param {string} [input]
 */
const esbuild = (options, input) => execFileSync("esbuild", ["--minify", ...options], { cwd: site, input, encoding: "utf8" });

writeFileSync(join(site, "app/app.js"), esbuild(["--bundle", "--format=esm", "app/app.js"]));
for (const path of ["app/boot.js", "app/worker.js", "embed.js", "sw.js"]) writeFileSync(join(site, path), esbuild([path]));

let styles = "";
const page = read("index.html")
  .replace(/<link rel="(stylesheet|modulepreload)" href="\.\/(app\/(?!app\.js).*?)".*?>/g, (_, kind, path) => {
    if (kind === "stylesheet") styles += read(path);
    rmSync(join(site, path));
    return "";
  })
  .replace(/(?<=<script>).*?(?=<\/script>)/gs, (code) => esbuild([], code))
  .replace("</head>", '<link rel="stylesheet" href="./app/app.css"></head>')
  .replace(/<!-- (?!release).*?-->/g, "")
  .replace(/\n\s+/g, "\n");
writeFileSync(join(site, "app/app.css"), esbuild(["--loader=css"], styles));
writeFileSync(join(site, "index.html"), page);
