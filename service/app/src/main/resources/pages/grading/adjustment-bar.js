// Saves, loads and removes a class's adjustments, and offers those that were made for other versions of its files.
import { confirmLoss } from '../shared/confirm.js';
import { byId, download, element } from '../shared/dom.js';
import { language, onLanguageChange } from '../shared/i18n.js';
import { isSameClass, isStoreWorking, store, storedClasses } from './adjustment-store.js';
import { Adjustments, entriesOf } from './adjustments.js';
import { resultsStatus as status } from './downloads.js';
import { readable } from './files.js';
import { figure, t } from './grades.js';

/**
 * @import {Adjustment, Owner, Stored} from './adjustment-store.js'
 * @import {Run} from './run.js'
 */

const fileInput = byId('adjustments-file', HTMLInputElement);
const saveButton = byId('save-adjustments', HTMLButtonElement);
const removeButton = byId('remove-adjustments', HTMLButtonElement);
const reminder = byId('adjustments-reminder', HTMLElement);
const offerNotice = byId('adjustments-offer', HTMLElement);
/** @type {Run | undefined} */
let run;
/** @type {Stored | undefined} */
let offered;
/** @type {Owner | undefined} The class that was shown before this one. */
let previous;
let onChange = () => {};

/** @param {File} file */
export const isAdjustmentsFile = (file) => /adjustments.*\.csv$/i.test(file.name);

/**
 * @param {Run | undefined} shown
 * @param {() => void} changed called when the bar has changed the adjustments
 */
export function showAdjustments(shown, changed) {
  if (run && !run.request.isSample) previous = run.adjustments.owner;
  run = shown;
  onChange = changed;
  offered = shown && findOffer(shown);
  drawAdjustments();
}

/**
 * A mended reference, or a class downloaded again, may or may not be the same assignment. Only the instructor knows, so
 * such adjustments are offered and never applied unasked.
 * @param {Run} graded
 */
function findOffer(graded) {
  const { owner } = graded.adjustments;
  if (owner.isSample || graded.isStored) return undefined;
  const students = new Set(graded.results().filter(({ adjustment }) => !adjustment).map(({ student }) => student));
  /** @param {Owner} other */
  const isRelated = (other) => other.reference === owner.reference || other.submissions === owner.submissions || (previous && isSameClass(other, previous));
  return storedClasses()
    .filter((stored) => isRelated(stored.owner))
    .map((stored) => ({ ...stored, entries: stored.entries.filter(([student]) => students.has(student)) }))
    .find(({ entries }) => entries.length);
}

const lastStored = () => storedClasses().find(({ owner }) => !owner.isSample);

export function drawAdjustments() {
  const kept = !run && lastStored();
  reminder.hidden = !kept;
  if (kept) reminder.querySelector('span')?.replaceChildren(t('adjustmentsKept', { name: kept.owner.name, count: kept.entries.length }));
  if (!run) return;
  const { size } = run.adjustments;
  byId('adjustments-count', HTMLElement).textContent = size ? t('adjustmentsCount', { count: size }) : t('noAdjustments');
  byId('adjustments-not-kept', HTMLElement).hidden = isStoreWorking() || !size;
  saveButton.hidden = removeButton.hidden = !size;
  offerNotice.hidden = !offered;
  if (offered) offerNotice.querySelector('span')?.replaceChildren(...offerText(offered, run.maxScore));
}

/**
 * @param {Stored} stored
 * @param {number} maxScore
 */
function offerText({ owner, changed, entries }, maxScore) {
  const date = new Date(changed).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const scaling = owner.maxScore === maxScore ? [] : [' ', element('b', {}, t('offerScaled', { from: figure(owner.maxScore), to: figure(maxScore) }))];
  return [t('offer', { name: owner.name, date, count: entries.length }), ...scaling];
}

/**
 * Adds adjustments to those in the page, but asks before it replaces one that differs.
 * @param {Run} target
 * @param {[string, Adjustment][]} entries
 */
async function merge({ adjustments }, entries) {
  const count = entries.filter(([student, { score, comment, questions }]) => {
    const old = adjustments.of(student);
    return old && (old.score !== score || old.comment !== comment || JSON.stringify(old.questions) !== JSON.stringify(questions));
  }).length;
  if (count && !(await confirmLoss(t('replaceAdjustments', { count }), t('replace')))) return false;
  adjustments.set(entries);
  offered = undefined;
  onChange();
  return true;
}

/**
 * The server reads the file and finds its students, so that a file means the same here as on the command line.
 * @param {File} file
 * @returns {boolean} false if there is no class to adjust
 */
export function loadAdjustments(file) {
  const target = run;
  if (!target) return false;
  status.run(
    async (signal) => target.gradeWith(await readable(file), { signal, onProgress: status.uploaded }),
    async ({ results, warnings }) => {
      const entries = results.flatMap(entriesOf);
      const unused = warnings.filter(({ code }) => code === 'ADJUSTMENT_UNUSED');
      if (await merge(target, entries)) status.tell(() => t('adjustmentsLoaded', { name: file.name, count: entries.length }), unused);
    },
  );
  return true;
}

/** @param {number} count */
const confirmRemoval = (count) => confirmLoss(t('removeQuestion', { count }), t('removeAdjustments'));

byId('use-offer', HTMLButtonElement).addEventListener('click', async () => {
  if (!run || !offered) return;
  const { owner, entries } = offered;
  const scale = run.maxScore / owner.maxScore;
  if (!(await merge(run, entries.map(([student, old]) => [student, { ...old, score: old.score && old.score * scale }])))) return;
  // They are moved and not copied. Otherwise going back to the old files would bring back scores that have changed since.
  new Adjustments(owner).set(entries.map(([student]) => [student, {}]));
});
byId('decline-offer', HTMLButtonElement).addEventListener('click', () => {
  offered = undefined;
  drawAdjustments();
});
saveButton.addEventListener('click', () => {
  if (!run) return;
  const stem = run.adjustments.owner.name.replace(/(\.tar)?\.\w+$/i, '');
  download(`${stem}-adjustments.csv`, new Blob([run.adjustments.csv()], { type: 'text/csv' }));
});
removeButton.addEventListener('click', async () => {
  const adjustments = run?.adjustments;
  if (!adjustments || !(await confirmRemoval(adjustments.size))) return;
  adjustments.clear();
  onChange();
});
byId('forget-adjustments', HTMLButtonElement).addEventListener('click', async () => {
  const kept = lastStored();
  if (kept && (await confirmRemoval(kept.entries.length))) store(kept.owner, []);
  drawAdjustments();
});
fileInput.addEventListener('change', () => {
  if (fileInput.files?.length) loadAdjustments(fileInput.files[0]);
  fileInput.value = '';
});
onLanguageChange(drawAdjustments);
drawAdjustments();
