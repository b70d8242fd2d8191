// Starts the program that the page holds, and gives it storage, files and workers. Its other half is
// app/src/platform/browser/page.rs.
"use strict";

/** @typedef {(text: string | undefined, isLast: boolean) => void} Hear */

/** Taken before anything changes the document. */
const SOURCE = `<!doctype html>\n${document.documentElement.outerHTML}\n`;
/** How many letters of base64 are unpacked between two looks at the progress bar. */
const LETTERS_AT_ONCE = 1 << 20;
const STORE = "files";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const textOf = (id) => element(id).textContent ?? "";

/** @type {WebAssembly.Module} */
let compiled;
/** @type {IDBDatabase | undefined} */
let storage;
/** The names that other tabs held when this one started. @type {string[]} */
let heldElsewhere = [];
/** How to let go of each name that this tab holds. @type {Map<string, (value?: unknown) => void>} */
const held = new Map();
/** @type {File[]} */
let lastDropped = [];
/** By the name of their last job. @type {Map<string, Worker>} */
const idleWorkers = new Map();
/** By the number of their work. @type {Map<number, Worker>} */
const busyWorkers = new Map();
/** The files whose last change could not be stored. @type {Set<string>} */
const unstored = new Set();
let worksStarted = 0;
let workerAddress = "";
let hasUnsavedWork = false;

/** @param {string} message */
function stopWith(message) {
  element("message").textContent = message;
  element("progress").hidden = true;
  element("cover").hidden = false;
}

/**
 * @param {string} name
 * @param {boolean} isStored
 */
function noteStorage(name, isStored) {
  if (isStored) unstored.delete(name);
  else unstored.add(name);
  element("no-storage").hidden = storage !== undefined && unstored.size === 0;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBDatabase} database
 * @returns {Promise<NamedBytes[]>}
 */
function filesIn(database, folder = "") {
  const names = folder ? IDBKeyRange.bound(folder, `${folder}\uffff`) : undefined;
  return answerTo(database.transaction(STORE).objectStore(STORE).getAll(names));
}

/** @returns {Promise<NamedBytes[]>} */
async function readStored() {
  try {
    const opening = indexedDB.open("linstock");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
    storage = await answerTo(opening);
    heldElsewhere = ((await navigator.locks?.query())?.held ?? []).map((lock) => lock.name ?? "");
    return await filesIn(/** @type {IDBDatabase} */ (storage));
  } catch {
    storage = undefined;
    element("no-storage").hidden = false;
    return [];
  }
}

/**
 * @param {File[]} files
 * @param {number} mostBytes
 * @returns {Promise<NamedBytes[]>}
 */
function read(files, mostBytes) {
  const bytesOf = async (/** @type {File} */ file) =>
    file.size > mostBytes ? undefined : new Uint8Array(await file.arrayBuffer());
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: await bytesOf(file).catch(() => undefined) })));
}

const linstockPage = {
  source: () => SOURCE,

  /**
   * @param {string} name
   * @param {Uint8Array | undefined} bytes
   */
  store(name, bytes) {
    try {
      const change = /** @type {IDBDatabase} */ (storage).transaction(STORE, "readwrite");
      change.onabort = () => noteStorage(name, false);
      change.oncomplete = () => noteStorage(name, true);
      if (bytes) change.objectStore(STORE).put({ name, bytes });
      else change.objectStore(STORE).delete(name);
      // The page may be about to close.
      change.commit();
    } catch {
      noteStorage(name, false);
    }
  },

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  },

  /** @param {string} name */
  hold(name) {
    if (heldElsewhere.includes(name) || held.has(name)) return false;
    const released = new Promise((resolve) => held.set(name, resolve));
    navigator.locks?.request(name, () => released);
    return true;
  },

  /** @param {string} name */
  release(name) {
    held.get(name)?.();
    held.delete(name);
  },

  /**
   * @param {string} accept
   * @param {number} mostBytes
   */
  async pickFiles(accept, mostBytes) {
    // It stands in the document, since a browser may free a loose input before the user has chosen.
    const input = /** @type {HTMLInputElement} */ (element("picker"));
    // With the last choice left in it, choosing that file again would be no change.
    Object.assign(input, { accept, value: "" });
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    return read([...(input.files ?? [])], mostBytes);
  },

  /** @param {number} mostBytes */
  droppedFiles: (mostBytes) => read(lastDropped, mostBytes),

  /**
   * @param {string} name
   * @param {string} request
   * @param {Hear} hear
   */
  startWork(name, request, hear) {
    const number = ++worksStarted;
    const worker = idleWorkers.get(name) ?? new Worker(workerAddress);
    idleWorkers.delete(name);
    busyWorkers.set(number, worker);
    worker.onmessage = ({ data: { text, isLast } }) => {
      if (isLast) {
        busyWorkers.delete(number);
        idleWorkers.get(name)?.terminate();
        idleWorkers.set(name, worker);
      }
      hear(text, isLast);
    };
    worker.onerror = () => {
      linstockPage.stopWork(number);
      hear(undefined, true);
    };
    worker.postMessage({ module: compiled, name, request });
    return number;
  },

  /** @param {number} number */
  stopWork(number) {
    busyWorkers.get(number)?.terminate();
    busyWorkers.delete(number);
  },

  /**
   * @param {string} title
   * @param {boolean} isUnsaved
   */
  showState(title, isUnsaved) {
    hasUnsavedWork = isUnsaved;
    element("cover").hidden = true;
    if (document.title !== title) document.title = title;
  },

  /** @param {string} details */
  showFault(details) {
    const advice = element("no-storage").hidden ? "Reload the page to recover your work." : "Reload the page.";
    stopWith(`Linstock met a fault of its own and had to stop. You did nothing wrong. ${advice}\n\n${details}`);
  },
};

async function unpackProgram() {
  const letters = textOf("program").replace(/\s/g, "");
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  let done = 0;
  const packed = new ReadableStream({
    async pull(stream) {
      const part = atob(letters.slice(done, (done += LETTERS_AT_ONCE)));
      const bytes = new Uint8Array(part.length);
      for (let place = 0; place < part.length; place++) bytes[place] = part.charCodeAt(place);
      stream.enqueue(bytes);
      // The last fifth is for compiling and the first frame.
      bar.value = 0.8 * Math.min(1, done / letters.length);
      if (done >= letters.length) stream.close();
      await new Promise((resolve) => setTimeout(resolve));
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers }));
}

/** @param {Program} program */
function listen(program) {
  addEventListener("drop", (event) => (lastDropped = [...(event.dataTransfer?.files ?? [])]), { capture: true });
  // The program has its own use for these keys. Reloading stays on Ctrl+R.
  const keepKey = (/** @type {KeyboardEvent} */ event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && /^[0-2bdegyz=+-]$/i.test(event.key);
    if (isCommand || /^F([1-356]|10)$/.test(event.key)) event.preventDefault();
  };
  addEventListener("keydown", keepKey, { capture: true });
  document.addEventListener("visibilitychange", () => program.prepareToEnd());
  addEventListener("focus", async () => storage && program.takeFromOtherTabs(await filesIn(storage, program.sharedFolder())));
  addEventListener("beforeunload", (event) => {
    program.prepareToEnd();
    if (hasUnsavedWork && !element("no-storage").hidden) event.preventDefault();
  });
}

async function start() {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return stopWith("This browser is too old for Linstock. Use a recent Firefox, Chrome, Edge or Safari.");
  }
  const trial = document.createElement("canvas");
  if (!(trial.getContext("webgl2") ?? trial.getContext("webgl"))) {
    return stopWith("This browser has no WebGL, which Linstock draws with. Turn on its graphics acceleration, or try another.");
  }
  const stored = readStored();
  try {
    compiled = await unpackProgram();
  } catch {
    return stopWith("The program in this page is damaged. Ask for the page again, or open it in Linstock on a desktop.");
  }
  await wasm_bindgen({ module_or_path: compiled });
  workerAddress = URL.createObjectURL(new Blob([textOf("bindings"), textOf("worker")], { type: "text/javascript" }));
  const canvas = /** @type {HTMLCanvasElement} */ (element("window"));
  listen(await wasm_bindgen.Program.start(canvas, await stored, textOf("battle").trim() !== ""));
  canvas.focus();
}

start().catch((error) => linstockPage.showFault(String(error)));
