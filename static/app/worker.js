// The computer players, off the main thread. The first message brings the compiled module.

/** @type {Promise<{ think(game: string, briefing: Uint8Array, level: string, seed: bigint, milliseconds: number): Uint8Array | undefined }>} */
let ready;

/** @param {WebAssembly.Module} module */
async function start(module) {
  const app = await import(new URL("app.js", import.meta.url).href);
  await app.default({ module_or_path: module });
  return app;
}

/** @param {MessageEvent<{ module?: WebAssembly.Module, question: Question }>} event */
onmessage = async ({ data: { module, question } }) => {
  try {
    if (module) ready = start(module);
    postMessage((await ready).think(question.game, question.briefing, question.level, question.seed, question.milliseconds));
  } catch {
    postMessage(undefined);
  }
};
