// Packs and pictures: in by the file picker, and out as downloads. Those that the game accepts are kept in IndexedDB.

import { notice, send } from "./events.js";

const FOLDERS = {
  Packs: { accept: "", megabytes: 64 },
  Pictures: { accept: "image/png,image/jpeg", megabytes: 32 },
};

/**
 * Gives a folder's files as they are stored now, after `change` if there is one. Reading and writing are one
 * transaction, so two tabs keep each other's files.
 */
function stored(folder, change) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("chainfall");
    opening.onupgradeneeded = () => opening.result.createObjectStore("folders");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("folders", change ? "readwrite" : "readonly");
      const store = transaction.objectStore("folders");
      let files;
      store.get(folder).onsuccess = ({ target }) => {
        files = target.result ?? [];
        if (change) store.put((files = change(files)), folder);
      };
      transaction.oncomplete = () => resolve(files);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

// What each folder held at the last look. Where the database is blocked, that is all there is.
const latest = { Packs: [], Pictures: [] };

async function filesIn(folder, change) {
  try {
    return (latest[folder] = await stored(folder, change));
  } catch {
    if (change) notice("This browser cannot keep that for your next visit");
    return (latest[folder] = change?.(latest[folder]) ?? latest[folder]);
  }
}

const named = (name) => (file) => file.name === name;
const without = (files, name) => files.filter((file) => file.name !== name);

async function list(folder, change) {
  send({ Listed: [folder, (await filesIn(folder, change)).map((file) => file.name)] });
}

async function open(folder, name) {
  const file = (await filesIn(folder)).find(named(name));
  if (file) send({ Opened: [folder, name] }, new Uint8Array(await file.arrayBuffer()));
  else notice(`${name} is no longer kept in this browser`);
}

function rename(files, from, to) {
  if (!files.some(named(to))) return files.map((file) => (file.name === from ? new File([file], to) : file));
  notice(`Another file is named ${to}`);
  return files;
}

async function offer(folder, picked) {
  const { megabytes } = FOLDERS[folder];
  if (picked.size > megabytes * 2 ** 20) return notice(`${picked.name} is larger than ${megabytes} MB`);
  send({ Picked: [folder, picked.name] }, new Uint8Array(await picked.arrayBuffer()));
}

function download(name, bytes) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  // The browser may first ask where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
  notice(`Downloading ${name}`);
}

const unreadable = (error) => notice(`Could not read the file: ${error.message}`);

// The game counts on its requests being answered in order.
let queue = Promise.resolve();
const inTurn = (work) => (request, bytes) => {
  const [folder, names] = JSON.parse(request);
  queue = queue.then(() => work(folder, names, bytes)).catch(unreadable);
};

// Held here, or the browser could collect it while its dialog is open.
let picker;

export const files = {
  download,
  listFiles: inTurn((folder) => list(folder)),
  openFile: inTurn((folder, [name]) => open(folder, name)),
  keepFile: inTurn((folder, [name], bytes) => list(folder, (kept) => [new File([bytes], name), ...without(kept, name)])),
  removeFile: inTurn((folder, [name]) => list(folder, (kept) => without(kept, name))),
  renameFile: inTurn((folder, [from, to]) => list(folder, (kept) => rename(kept, from, to))),
  pickFile(request) {
    // Not every browser counts a gamepad's button, and a refused picker says nothing.
    if (navigator.userActivation?.isActive === false) return notice("This browser opens a file only at a tap or a key");
    const [folder] = JSON.parse(request);
    picker = Object.assign(document.createElement("input"), { type: "file", accept: FOLDERS[folder].accept });
    picker.onchange = ({ target: { files: [file] } }) => file && offer(folder, file).catch(unreadable);
    picker.click();
  },
};
