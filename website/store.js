// Python's data folder is in memory. This keeps it in IndexedDB, one row a file.

/** @typedef {{path: string, bytes: Uint8Array | null, change: number}} Row A deleted file has no bytes. */

export const HOME = "/fourplay";
const VERSION = 1;
const STORED = 0; // A file is given this time when it is stored. Writing it gives it another.
const BLOCKED = "This browser lets fourplay store nothing, so your games are lost when you reload or leave.";
const FAILED = "Your latest changes could not be stored: the browser’s storage may be full.";
const WAY_OUT = "To keep them, use Export in the settings.";

/** @param {string} name @returns {Promise<IDBDatabase | null>} Null if the browser refuses. */
function connect(name) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, VERSION);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("files", { keyPath: "path" }).createIndex("change", "change");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  }).catch(() => null);
}

/** @param {any} FS Pyodide's file system. @param {string} name */
export async function openStore(FS, name) {
  const database = await connect(name);
  /** The files that are stored. @type {Set<string>} */
  const known = new Set();
  let latest = 0; // The last change that this tab has read or made.
  FS.mkdirTree(HOME);

  /** @param {string} folder @returns {[string, number][]} Each file, with its time. */
  function filesIn(folder) {
    return FS.readdir(folder).flatMap((/** @type {string} */ name) => {
      if (name.startsWith(".")) return [];
      const path = `${folder}/${name}`;
      const { mode, mtime } = FS.stat(path);
      return FS.isDir(mode) ? filesIn(path) : [[path, mtime.getTime()]];
    });
  }

  /** @param {Row} row */
  function noteAsStored({ path, bytes, change }) {
    latest = Math.max(latest, change);
    if (!bytes) return known.delete(path);
    known.add(path);
    FS.utime(path, STORED, STORED);
  }

  /** @param {Row} row */
  function takeIn(row) {
    FS.mkdirTree(row.path.slice(0, row.path.lastIndexOf("/")));
    FS.writeFile(row.path, row.bytes ?? "");
    if (!row.bytes) FS.unlink(row.path);
    noteAsStored(row);
  }

  /** @returns {Row[]} */
  function unstored() {
    const [files, change] = [new Map(filesIn(HOME)), latest + 1];
    const written = [...files.keys()].filter((path) => files.get(path) !== STORED);
    const deleted = [...known].filter((path) => !files.has(path));
    return [
      ...written.map((path) => ({ path, bytes: FS.readFile(path), change })),
      ...deleted.map((path) => ({ path, bytes: null, change })),
    ];
  }

  /**
   * One transaction reads what other tabs have stored, does the job, and stores what the job has written.
   * So no other tab comes between, and the files change together or not at all.
   * @param {() => void} job It is done once, even if nothing can be stored.
   * @returns {Promise<string>} Why not everything is stored, or else nothing.
   */
  return async function transact(job) {
    let isDone = false;
    /** @type {Row[]} */
    let rows = [];
    try {
      await new Promise((resolve, reject) => {
        if (!database) return reject();
        const transaction = database.transaction("files", "readwrite", { durability: "strict" });
        const files = transaction.objectStore("files");
        const reading = files.index("change").getAll(IDBKeyRange.lowerBound(latest, true));
        reading.onsuccess = () => {
          reading.result.forEach(takeIn);
          isDone = true;
          job();
          rows = unstored();
          rows.forEach((row) => files.put(row));
        };
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
    } catch {
      if (!isDone) job();
      return `${database ? FAILED : BLOCKED} ${WAY_OUT}`;
    }
    rows.forEach(noteAsStored);
    return "";
  };
}
