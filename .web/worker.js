// A worker: it is sent the compiled program, and then does one job for each message.
"use strict";

Object.assign(globalThis, {
  linstockPage: { tell: (/** @type {string} */ text) => postMessage({ text, isLast: false }) },
});

onmessage = (/** @type {MessageEvent<{module: WebAssembly.Module, name: string, request: string}>} */ event) => {
  const { module, name, request } = event.data;
  wasm_bindgen.initSync({ module });
  postMessage({ text: wasm_bindgen.serve(name, request), isLast: true });
};
