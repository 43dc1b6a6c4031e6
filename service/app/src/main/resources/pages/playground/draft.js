// The program that this tab works on, and its entry among the recent programs.
import { latestProgram, newId, programById, recentPrograms, saveProgram, takeOverDraft } from '../shared/recent.js';

/**
 * @import {Options} from './link.js'
 * @import {Program} from '../shared/recent.js'
 * @typedef {Program & {example?: string}} Draft The id is '' for an example or a link that has not been edited. Those can
 *   be opened again, so they take no place in the list.
 */

/** A text shorter than this is retyped too often for its versions to be worth keeping. */
const SHORTEST_KEPT = 8;

/** @type {Draft} */
let draft = unlisted('', '', {});
let storageRefused = () => {};

export const currentDraft = () => draft;

/** @param {() => void} listener called when the browser does not store a program */
export const onStorageRefused = (listener) => (storageRefused = listener);

/**
 * @param {string} name
 * @param {string} source
 * @param {Options} options
 * @returns {Draft}
 */
export function unlisted(name, source, options) {
  return { id: '', name, source, options, time: 0 };
}

/**
 * The entry for a file. Opening the same file twice makes one entry.
 * @param {string} name
 * @param {string} source
 * @param {Options} options
 * @returns {Draft}
 */
export function listed(name, source, options) {
  const id = recentPrograms().find((program) => program.source === source)?.id ?? newId();
  return { id, name, source, options, time: 0 };
}

/**
 * Goes on with what this tab showed before a reload, or else with the program that was worked on last.
 * @param {Draft} starter for a browser that has neither
 */
export function resumeDraft(starter) {
  takeOverDraft();
  draft = history.state?.unlisted ?? programById(history.state?.id ?? '') ?? latestProgram() ?? starter;
  // A link in the address is opened next, and is noted then.
  if (!location.hash) noteInHistory();
}

/** @param {Draft} opened */
export function switchTo(opened) {
  draft = opened;
  if (draft.id) save({ ...draft, time: Date.now() }, true);
  noteInHistory();
}

/** @param {string} source the text after an edit. One that replaces most of the program starts a new entry. */
export function keepEdit(source) {
  const { id, name, options } = draft;
  save({ id: replacesMost(draft.source, source) ? '' : id, name, source, options, time: Date.now() });
  if (draft.id !== id) noteInHistory();
}

/**
 * The time stays as it is, so that an option in an older tab does not make its program the latest.
 * @param {Options} options
 */
export function keepOptions(options) {
  if (draft.id) save({ ...draft, options });
  else draft = { ...draft, options };
  noteInHistory();
}

/**
 * If another tab has edited the entry since this tab read it, both versions are kept.
 * @param {Draft} next
 * @param {boolean} [mayBeNew] whether the entry need not exist yet
 */
function save(next, mayBeNew = false) {
  const stored = programById(next.id);
  const isOurs = stored ? stored.source === draft.source : mayBeNew;
  draft = { ...next, id: isOurs ? next.id : newId() };
  if (!saveProgram(draft)) storageRefused();
}

/**
 * Whether one edit, such as pasting over everything, removed more than half of the text.
 * @param {string} before
 * @param {string} after
 */
function replacesMost(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length >= SHORTEST_KEPT && start + end < before.length / 2;
}

/** Lets a reload find the draft. A share link stays in the address, with the options, for as long as it gives the draft. */
function noteInHistory() {
  const program = new URLSearchParams(location.hash.slice(1)).get('program');
  if (program && !draft.id && !draft.example) history.replaceState(null, '', `#${new URLSearchParams({ program, ...draft.options })}`);
  else history.replaceState(draft.id ? { id: draft.id } : { unlisted: draft }, '', location.pathname);
}
