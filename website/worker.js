// The worker that runs the Python engine. It does what engine.js sends, one message at a time.

import { BUILT } from "./built.js";
import { HOME, openStore } from "./store.js";

const SITE = new URL("..", import.meta.url);
const LOOK_EVERY = 15; // Milliseconds between a search's looks at its ticket.

/** The parts that have arrived, until they are needed. @type {Map<string, ArrayBuffer>} */
const arrived = new Map();
let mayIdle = false; // Not until the coach has arrived, or a move might wait for its download.

/** Python cannot wait for a promise. @param {string} address @returns {ArrayBuffer | false} */
function fetchNow(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(address, SITE), false);
    request.responseType = "arraybuffer";
    request.send();
    return request.status === 200 && request.response;
  } catch {
    return false;
  }
}

/** @param {string} address */
async function fetchPart(address) {
  const response = await fetch(new URL(address, SITE));
  if (!response.ok) throw new Error(`${address} is missing`);
  arrived.set(address, await response.arrayBuffer());
}

/** @param {string} address */
function takePart(address) {
  const part = arrived.get(address) ?? fetchNow(address);
  arrived.delete(address);
  return part;
}

/**
 * No message can reach a worker while it searches, and shared memory would need special headers.
 * So each job has a ticket: a blob's address, which the page revokes to cancel it.
 * @param {string} ticket
 */
function watch(ticket) {
  let [nextLook, isRevoked] = [performance.now() + LOOK_EVERY, false];
  return () => {
    if (!isRevoked && performance.now() > nextLook) {
      isRevoked = !fetchNow(ticket);
      nextLook = performance.now() + LOOK_EVERY;
    }
    return isRevoked;
  };
}

/** Pyodide fetches its own files, so the bytes for the progress bar are counted in `fetch`. */
function reportProgress() {
  const plainFetch = fetch;
  let bytes = 0;
  const count = (/** @type {Uint8Array} */ chunk) => {
    bytes += chunk.length;
    postMessage({ progress: bytes / BUILT.first_bytes });
  };
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    const counted = response.clone().body?.pipeTo(new WritableStream({ write: count }));
    counted?.catch(() => {}); // Whoever reads the response meets the same failure.
    return response;
  };
  return () => (self.fetch = plainFetch);
}

async function start() {
  const stopReporting = reportProgress();
  const indexURL = new URL(BUILT.runtime, SITE).href;
  const loading = import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) =>
    loadPyodide({ indexURL, env: { FOURPLAY_HOME: HOME } }),
  );
  const [pyodide] = await Promise.all([loading, fetchPart(BUILT.engine)]);
  stopReporting();
  Promise.allSettled(BUILT.following.map(fetchPart)).then(() => {
    mayIdle = true;
    postMessage({ whole: true });
  });
  pyodide.unpackArchive(takePart(BUILT.engine), "zip", { extractDir: "/" });
  const engine = pyodide.pyimport("in_browser");
  engine.start(JSON.stringify(BUILT.parts), takePart);
  return { engine, transact: await openStore(pyodide.FS, `fourplay ${SITE.pathname}`) };
}

const started = start();
started.catch((error) => postMessage({ failure: String(error) }));

/** @param {{id: number, request?: string, ticket: string}} message With no request, it asks for idle work. */
async function handle({ id, request, ticket }) {
  const { engine, transact } = await started;
  let reply = "null";
  let fault = "";
  const unstored = await transact(() => {
    try {
      if (request) reply = engine.answer(request, watch(ticket));
      else reply = String(mayIdle && engine.midend.idle(watch(ticket)));
    } catch (error) {
      console.error(error);
      fault = "fourplay could not do that. Reload the page to play on.";
    }
  });
  postMessage({ id, reply, trouble: unstored || fault });
}

let queue = Promise.resolve();
onmessage = ({ data }) => (queue = queue.then(() => handle(data)));
