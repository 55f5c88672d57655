// Serves a folder, and says where to find it.

import { networkInterfaces } from "node:os";

import { staticServer } from "./static-server.mjs";

const [root, host, port] = process.argv.slice(2);
const server = staticServer({ root });

server.on("error", (error) => {
  console.error(`Cannot serve on port ${port}: ${error.message}. Choose another with --port.`);
  process.exit(1);
});
server.listen(Number(port), host, () => {
  console.log(`Oddboard is at http://localhost:${port}/`);
  const interfaces = host === "0.0.0.0" ? Object.values(networkInterfaces()).flat() : [];
  for (const it of interfaces) {
    if (it?.family === "IPv4" && !it.internal) console.log(`On a tablet, open http://${it.address}:${port}/`);
  }
});
