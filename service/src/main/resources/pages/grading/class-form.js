// Collects an instructor's files, and sends the class to the server for grading.
import { ApiError, request } from '../shared/api.js';
import { byId, download } from '../shared/dom.js';
import { language } from '../shared/i18n.js';
import { isPicture, readable, sampleFile, targetOf, textOf } from './files.js';
import { t } from './grades.js';
import { hasUnsavedResults, markOutdated, showResults } from './results.js';
import { Slot } from './slot.js';
import { Status } from './status.js';

const form = byId('class-form', HTMLFormElement);
const handout = byId('handout', HTMLButtonElement);
const optionsToggle = byId('show-options', HTMLButtonElement);
const status = new Status(byId('class-status', HTMLElement));
let edits = 0;

const reference = new Slot('reference', edited);
const submissions = new Slot('submissions', edited);
const sheet = new Slot('sheet', edited);
const rubric = new Slot('rubric', edited);
const FIELDS = [
  { slot: reference, ending: /\.(fml|txt|png|jpe?g|gif|bmp|webp)$/i, sample: 'reference.fml', fault: 'INVALID_REFERENCE' },
  { slot: submissions, ending: /\.(zip|rar|7z)$/i, sample: 'sample-class.zip', fault: 'INVALID_ARCHIVE' },
  { slot: sheet, ending: /\.(csv|tsv|xlsx?)$/i, sample: 'grades.csv', fault: 'INVALID_SHEET' },
  { slot: rubric, ending: /\.json$/i, sample: 'rubric.json', fault: 'INVALID_RUBRIC' },
];
byId('class-files', HTMLElement).append(...FIELDS.map(({ slot }) => slot.node));

function edited() {
  edits++;
  handout.hidden = !reference.file || isPicture(reference.file);
  markOutdated();
}

/**
 * A single file goes to the slot that it was dropped on. Otherwise each file's name decides its slot.
 * @param {File[]} files
 * @param {Node} target
 */
export function dropOnClass(files, target) {
  const aimedAt = files.length === 1 && FIELDS.find(({ slot }) => slot.node.contains(target));
  const placed = new Set();
  const left = files.filter((file) => {
    const field = aimedAt || FIELDS.find(({ ending }) => ending.test(file.name));
    if (!field || placed.has(field)) return true;
    placed.add(field);
    field.slot.set(file);
    return false;
  });
  if (left.length) status.fail(t('notPlaced', { name: left[0].name }));
  else status.clear();
}

/** @param {boolean} shown */
function showOptions(shown) {
  byId('options', HTMLElement).hidden = !shown;
  optionsToggle.ariaExpanded = String(shown);
}

/** @param {string} message of the server, which names an option if setting it would help */
function revealOptionsNamedIn(message) {
  if (/gradeColumn|sheetCharset|nameCharset/.test(message)) showOptions(true);
}

/**
 * @param {Blob} reply
 * @returns {Promise<import('./grades.js').GradedClass>}
 */
function unpack(reply) {
  const worker = new Worker('/assets/grading/reply-worker.js');
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new ApiError(0));
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error(t('badReply'))));
    worker.postMessage(reply);
  }).finally(() => worker.terminate());
}

/** @param {AbortSignal} signal */
async function gradeClass(signal) {
  FIELDS.forEach(({ slot }) => slot.markFaulty(false));
  reference.required();
  const origin = { zip: submissions.required().name, sheet: sheet.file?.name, language: language() };
  const editsAtStart = edits;
  const body = new FormData(form);
  for (const { slot } of FIELDS) {
    if (slot.file) body.set(slot.name, await readable(slot.file));
  }
  try {
    const call = { form: body, accept: 'application/json', signal, onProgress: status.uploaded };
    const graded = await unpack(await (await request('/grade/batch?files=true', call)).blob());
    graded.warnings.forEach(({ message }) => revealOptionsNamedIn(message));
    return { graded, ...origin, outdated: edits !== editsAtStart };
  } catch (error) {
    if (error instanceof ApiError) {
      FIELDS.find(({ fault }) => fault === error.code)?.slot.markFaulty(true);
      revealOptionsNamedIn(error.message);
      if (error.code === 'INVALID_REFERENCE' && !handout.hidden) error.diagnostics = await referenceErrors(signal);
    }
    throw error;
  }
}

/** @param {AbortSignal} signal */
async function gradeSample(signal) {
  const files = await Promise.all(FIELDS.map(({ sample }) => sampleFile(sample, signal)));
  signal.throwIfAborted();
  form.reset();
  FIELDS.forEach(({ slot }, i) => slot.set(files[i]));
  return { ...(await gradeClass(signal)), isSample: true };
}

/** @param {AbortSignal} signal */
async function drawHandout(signal) {
  // Ignore an invalid rubric here. The server explains the error when the class is graded.
  const rules = rubric.file && (await textOf(rubric.file).then(JSON.parse).catch(() => null));
  const dialect = byId('class-dialect', HTMLSelectElement).value || rules?.dialect || 'standard';
  return targetOf(reference.required(), dialect, signal);
}

/**
 * Grading replies never quote the reference program, so its errors are fetched by rendering it.
 * @param {AbortSignal} signal
 */
function referenceErrors(signal) {
  return drawHandout(signal).then(
    () => [],
    (error) => (error instanceof ApiError ? error.diagnostics : []),
  );
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  // A second click must not grade the class a second time.
  if (!status.isBusy) status.run(gradeClass, showResults);
});
byId('sample', HTMLButtonElement).addEventListener('click', () => {
  if (!status.isBusy) status.run(gradeSample, showResults);
});
handout.addEventListener('click', () => {
  if (!status.isBusy) status.run(drawHandout, (picture) => download(picture.name, picture));
});
optionsToggle.addEventListener('click', () => showOptions(optionsToggle.ariaExpanded !== 'true'));
byId('options', HTMLElement).addEventListener('input', edited);
// The server stores nothing, so warn before the user leaves the page and loses the results.
addEventListener('beforeunload', (event) => {
  if (status.isBusy || hasUnsavedResults()) event.preventDefault();
});
