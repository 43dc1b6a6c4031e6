// The programs that this browser keeps. Each has an entry of its own in the storage, so that tabs which save at the same
// moment cannot overwrite each other's programs.
import { forget, recall, remember, storedKeys } from './storage.js';

/**
 * @typedef {object} Program
 * @property {string} id
 * @property {string} name of the file or example that it came from, or ''
 * @property {string} source
 * @property {Record<string, string>} options
 * @property {number} time when it was last edited or opened, in milliseconds since 1970
 */

export const MAX_PROGRAMS = 50;
const PREFIX = 'program.';

/** @type {Map<string, Program>} The programs that the browser refused to store. They last until the page closes. */
const unsaved = new Map();

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * @param {string} id
 * @returns {Program | undefined} nothing for an entry that is missing or damaged
 */
export function programById(id) {
  if (unsaved.has(id)) return unsaved.get(id);
  try {
    const { name, source, options, time } = JSON.parse(recall(PREFIX + id) ?? '');
    if (typeof source !== 'string') return undefined;
    return { id, name: String(name ?? ''), source, options: { ...options }, time: Number(time) || 0 };
  } catch {
    return undefined;
  }
}

/** Every entry, newest first. */
function entries() {
  const stored = storedKeys().filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].flatMap((id) => programById(id) ?? []).sort((a, b) => b.time - a.time);
}

/** @returns {Program | undefined} the one that was worked on last, which may be blank */
export const latestProgram = () => entries()[0];

/** The programs that are not blank, newest first. Of several with the same source, only the newest is listed. */
export const recentPrograms = () =>
  entries().filter(({ source }, at, all) => source.trim() && all.findIndex((other) => other.source === source) === at);

/**
 * Nothing is removed to make room in a full storage, because that would lose one program to keep another.
 * @param {Program} program
 * @returns {boolean} whether it will still be there after the page closes
 */
export function saveProgram(program) {
  const { id, ...fields } = program;
  const isNew = recall(PREFIX + id) === null;
  if (!remember(PREFIX + id, JSON.stringify(fields))) {
    unsaved.set(id, program);
    return false;
  }
  unsaved.delete(id);
  if (isNew) {
    const wanted = new Set([id, ...recentPrograms().slice(0, MAX_PROGRAMS).map((kept) => kept.id)]);
    entries().filter((entry) => !wanted.has(entry.id)).forEach(removeEntry);
  }
  return true;
}

/** @param {Program} program */
function removeEntry({ id }) {
  unsaved.delete(id);
  forget(PREFIX + id);
}

/** @param {Program} program which goes with its unlisted copies */
export function removeProgram({ source }) {
  entries().filter((entry) => entry.source === source).forEach(removeEntry);
}

/**
 * Keeps a program that is about to be replaced elsewhere, without making it the one that the playground opens.
 * @param {string} source
 * @param {Program['options']} options
 */
export function setAside(source, options) {
  if (!source.trim() || entries().some((entry) => entry.source === source)) return;
  saveProgram({ id: newId(), name: '', source, options, time: (latestProgram()?.time ?? Date.now()) - 1 });
}

/** Moves the single draft of earlier releases into the list. Its old entries stay until the new one is safely stored. */
export function takeOverDraft() {
  const source = recall('draft');
  if (source === null) return;
  const options = Object.fromEntries(new URLSearchParams(recall('draftOptions') ?? ''));
  if (!saveProgram({ id: newId(), name: '', source, options, time: Date.now() })) return;
  forget('draft');
  forget('draftOptions');
}
