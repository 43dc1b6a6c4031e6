// Saves, loads and removes a class's adjustments, and offers those that were made for other versions of its files.
import { confirmLoss } from '../shared/confirm.js';
import { byId, download, element } from '../shared/dom.js';
import { language, onLanguageChange } from '../shared/i18n.js';
import { isSameClass, isStoreWorking, store, storedClasses, storedRows } from './adjustment-store.js';
import { countStudents, csvOf, isSameTarget } from './adjustments.js';
import { resultsStatus as status } from './downloads.js';
import { readable } from './files.js';
import { figure, t } from './grades.js';

/**
 * @import {Owner, Row, Stored} from './adjustment-store.js'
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
  if (run && !run.request.isSample) previous = run.owner;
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
  const { owner } = graded;
  if (owner.isSample || graded.isStored) return undefined;
  const students = graded.results().filter((result) => !graded.rowsFor(result).length);
  const isFor = (/** @type {Row} */ row) => students.some(({ student, groupId }) => row.student === student || row.student === groupId);
  /** @param {Owner} other */
  const isRelated = (other) => other.reference === owner.reference || other.submissions === owner.submissions || (previous && isSameClass(other, previous));
  return storedClasses()
    .filter((stored) => isRelated(stored.owner) && !isSameClass(stored.owner, owner))
    .map((stored) => ({ ...stored, rows: stored.rows.filter(isFor) }))
    .find(({ rows }) => rows.length);
}

const lastStored = () => storedClasses().find(({ owner }) => !owner.isSample);

export function drawAdjustments() {
  const kept = !run && lastStored();
  reminder.hidden = !kept;
  if (kept) reminder.querySelector('span')?.replaceChildren(t('adjustmentsKept', { name: kept.owner.name, count: countStudents(kept.rows) }));
  if (!run) return;
  const size = countStudents(run.rows());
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
function offerText({ owner, changed, rows }, maxScore) {
  const date = new Date(changed).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const scaling = owner.maxScore === maxScore ? [] : [' ', element('b', {}, t('offerScaled', { from: figure(owner.maxScore), to: figure(maxScore) }))];
  return [t('offer', { name: owner.name, date, count: countStudents(rows) }), ...scaling];
}

/**
 * Adds the adjustments of a file to those that the class has, but asks before it replaces one that differs.
 * @param {Run} target
 * @param {() => Promise<Blob>} file
 * @param {(rows: Row[], unused: import('./grades.js').Finding[]) => void} onDone
 */
async function merge(target, file, onDone) {
  // A course stores the file as it reads it, so there the question comes first.
  if (target.isStored && target.rows().length && !(await confirmLoss(t('replaceStored'), t('replace')))) return;
  status.run(
    async (signal) => target.read(await file(), { signal, onProgress: status.uploaded }),
    async ({ rows, warnings }) => {
      if (!target.isStored) {
        const old = target.rows();
        const count = countStudents(rows.filter((row) => old.some((other) => isSameTarget(other, row) && (other.score !== row.score || other.comment !== row.comment))));
        if (count && !(await confirmLoss(t('replaceAdjustments', { count }), t('replace')))) return;
        target.adjust(rows);
      }
      offered = undefined;
      onDone(rows, warnings.filter(({ code }) => code === 'ADJUSTMENT_UNUSED'));
      onChange();
    },
  );
}

/**
 * @param {File} file
 * @returns {boolean} false if there is no class to adjust
 */
export function loadAdjustments(file) {
  if (run) merge(run, () => readable(file), (rows, unused) => status.tell(() => t('adjustmentsLoaded', { name: file.name, count: countStudents(rows) }), unused));
  return Boolean(run);
}

/** @param {number} count */
const confirmRemoval = (count) => confirmLoss(t('removeQuestion', { count }), t('removeAdjustments'));

byId('use-offer', HTMLButtonElement).addEventListener('click', () => {
  if (!run || !offered) return;
  const { owner, rows } = offered;
  merge(run, async () => new Blob([csvOf(rows)]), (used, unused) => {
    // They are moved and not copied. Otherwise going back to the old files would bring back scores that have changed since.
    store(owner, storedRows(owner).filter((row) => !rows.some((other) => isSameTarget(other, row)) || (unused.length > 0 && !used.some((other) => isSameTarget(other, row)))));
    if (unused.length) status.tell(() => t('adjustmentsLoaded', { name: owner.name, count: countStudents(used) }), unused);
  });
});
byId('decline-offer', HTMLButtonElement).addEventListener('click', () => {
  offered = undefined;
  drawAdjustments();
});
saveButton.addEventListener('click', () => {
  if (!run) return;
  const stem = run.owner.name.replace(/(\.tar)?\.\w+$/i, '');
  download(`${stem}-adjustments.csv`, new Blob([csvOf(run.rows())], { type: 'text/csv' }));
});
removeButton.addEventListener('click', async () => {
  const target = run;
  if (!target || !(await confirmRemoval(countStudents(target.rows())))) return;
  target.adjust(target.rows().map(({ student, name, question }) => ({ student, name, question })));
  target.follow();
  onChange();
});
byId('forget-adjustments', HTMLButtonElement).addEventListener('click', async () => {
  const kept = lastStored();
  if (kept && (await confirmRemoval(countStudents(kept.rows)))) store(kept.owner, []);
  drawAdjustments();
});
fileInput.addEventListener('change', () => {
  if (fileInput.files?.length) loadAdjustments(fileInput.files[0]);
  fileInput.value = '';
});
onLanguageChange(drawAdjustments);
drawAdjustments();
