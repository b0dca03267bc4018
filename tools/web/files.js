// Packs and pictures: in by the file picker, and out as downloads. Those that the game accepts are kept in IndexedDB.

import { send } from "./events.js";
import { reasonOf } from "./storage.js";

const FOLDERS = {
  Packs: { accept: "", megabytes: 64 },
  Pictures: { accept: "image/png,image/jpeg", megabytes: 32 },
  Backups: { accept: "application/json,.json", megabytes: 256 },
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

async function filesIn(folder, change) {
  try {
    return await stored(folder, change);
  } catch (error) {
    if (change) throw new Error(`That could not be stored, since ${reasonOf(error)}`);
    // A browser that blocks the database has no files in it.
    return [];
  }
}

const named = (name) => (file) => file.name === name;
const without = (files, name) => files.filter((file) => file.name !== name);

const fileAnswer = async (folder, file) => [
  { File: { folder, name: file.name, bytes: [] } },
  new Uint8Array(await file.arrayBuffer()),
];

async function change(folder, words, change) {
  await filesIn(folder, change);
  return [{ Done: words }];
}

async function read(folder, [name]) {
  const file = (await filesIn(folder)).find(named(name));
  if (!file) throw new Error(`${name} is no longer kept in this browser`);
  return fileAnswer(folder, file);
}

async function rename(folder, [from, to]) {
  if ((await filesIn(folder)).some(named(to))) throw new Error(`Another file is named ${to}`);
  return change(folder, "Renamed", (files) => files.map((file) => (file.name === from ? new File([file], to) : file)));
}

function download(_, [name], bytes) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  // The browser may first ask where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
  return [{ Done: `Downloading ${name}` }];
}

// Held here, or the browser could collect it while its dialog is open.
let picker;

async function pick(folder) {
  // Not every browser counts a gamepad's button, and a refused picker says nothing.
  if (navigator.userActivation?.isActive === false) throw new Error("This browser opens a file only at a tap or a key");
  const { accept, megabytes } = FOLDERS[folder];
  picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.click();
  const [file] = await new Promise((resolve) => (picker.onchange = ({ target }) => target.files[0] && resolve(target.files)));
  if (file.size > megabytes * 2 ** 20) throw new Error(`${file.name} is larger than ${megabytes} MB`);
  return fileAnswer(folder, file);
}

/** `work` gives a `FileAnswer` of app/shell/files.rs and any file's bytes, or throws words for the player. */
const answering = (work) => (request, bytes) => {
  const [id, folder, names] = JSON.parse(request);
  (async () => work(folder, names, bytes))()
    .then(([answer, bytes]) => send({ FileAnswered: [id, { Ok: answer }] }, bytes))
    .catch((error) => send({ FileAnswered: [id, { Err: error.message }] }));
};

export const files = {
  download: answering(download),
  listFiles: answering(async (folder) => [{ Names: (await filesIn(folder)).map((file) => file.name) }]),
  readFile: answering(read),
  keepFile: answering((folder, [name], bytes) =>
    change(folder, `Kept ${name}`, (kept) => [new File([bytes], name), ...without(kept, name)]),
  ),
  removeFile: answering((folder, [name]) => change(folder, "Removed", (kept) => without(kept, name))),
  renameFile: answering(rename),
  pickFile: answering(pick),
};
