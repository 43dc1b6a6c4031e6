// Keeps the adjustments of each class in the browser, so that they outlive a reload.
import { recall, remember } from '../shared/storage.js';

/**
 * @typedef {import('./grades.js').Change & {questions?: Record<string, import('./grades.js').Change>}} Adjustment
 * @typedef {object} Owner the class that adjustments were made for
 * @property {string} reference a fingerprint of the file
 * @property {string} submissions a fingerprint of the file
 * @property {number} maxScore what the scores are out of
 * @property {string} name of the submissions' file
 * @property {boolean} isSample
 * @typedef {{owner: Owner, changed: number, entries: [string, Adjustment][]}} Stored
 */

const KEY = 'adjustments';
/** @type {Stored[] | undefined} What the browser refused to store. It lasts as long as the page. */
let refused;

export const isStoreWorking = () => !refused;

/** @param {() => void} listener called when another tab has changed adjustments */
export function onStoreChange(listener) {
  addEventListener('storage', ({ key }) => key?.endsWith(KEY) && listener());
}

/**
 * Students' identifiers recur in every assignment of a course, so only the files tell one class from another.
 * @param {Owner} a
 * @param {Owner} b
 */
export const isSameClass = (a, b) => a.reference === b.reference && a.submissions === b.submissions && a.maxScore === b.maxScore;

/** @returns {Stored[]} the last changed first */
export function storedClasses() {
  if (refused) return refused;
  try {
    return JSON.parse(recall(KEY) ?? '[]').filter((/** @type {Stored} */ stored) => stored.owner && Array.isArray(stored.entries));
  } catch {
    return [];
  }
}

/**
 * @param {Owner} owner
 * @param {Stored['entries']} entries all of that class's
 */
export function store(owner, entries) {
  const others = storedClasses().filter((stored) => !isSameClass(stored.owner, owner));
  const all = entries.length ? [{ owner, changed: Date.now(), entries }, ...others] : others;
  refused = remember(KEY, JSON.stringify(all)) ? undefined : all;
}
