// Collects an instructor's files, and sends the class to the server for grading.
import { ApiError } from '../shared/api.js';
import { confirmLoss } from '../shared/confirm.js';
import { byId, download } from '../shared/dom.js';
import { language } from '../shared/i18n.js';
import { UserError } from '../shared/message.js';
import { isAdjustmentsFile, loadAdjustments } from './adjustment-bar.js';
import { isAssignment, isPicture, isSample, sampleFile, snapshot } from './files.js';
import { t } from './grades.js';
import { checkReference, renderHandout, withReferenceErrors } from './handout.js';
import { clearResults, hasOwnResults, markOutdated, showResults } from './results.js';
import { readRubric, withPictures } from './rubric.js';
import { Run } from './run.js';
import { Slot } from './slot.js';
import { Status } from './status.js';

const form = byId('class-form', HTMLFormElement);
const handout = byId('handout', HTMLButtonElement);
const pictures = byId('pictures', HTMLInputElement);
const optionsToggle = byId('show-options', HTMLButtonElement);
const status = new Status(byId('class-status', HTMLElement));
let edits = 0;
/** What the instructor chose for pictures. It applies again once a rubric that decides this has been removed. */
let acceptsPictures = false;

const reference = new Slot('reference', fileChanged);
const submissions = new Slot('submissions', fileChanged);
const sheet = new Slot('sheet', fileChanged);
const rubric = new Slot('rubric', fileChanged);
const FIELDS = [
  { slot: reference, ending: /\.(fml|txt|png|jpe?g|gif|bmp|webp)$/i, sample: 'reference.fml' },
  { slot: submissions, ending: /\.(zip|rar|7z|tar|tgz|tar\.\w+)$/i, sample: 'sample-class.zip' },
  { slot: sheet, ending: /\.(csv|tsv|xlsx?|ods)$/i, sample: 'grades.csv' },
  { slot: rubric, ending: /\.json$/i, sample: 'rubric.json' },
];
const slots = FIELDS.map(({ slot }) => slot);
byId('class-files', HTMLElement).append(...slots.map(({ node }) => node));

/** @param {File | null} file */
function fileChanged(file) {
  const leavesSample = file !== null && !isSample(file) && slots.some((slot) => isSample(slot.file));
  if (leavesSample) removeSample();
  // Any file can mend a refusal, not only the red one. A sheet that fits nobody is mended by the right class.
  slots.forEach((slot) => slot.markFaulty(false));
  status.clear();
  handout.hidden = !reference.file || isPicture(reference.file);
  hideHandoutOfAssignment();
  edited();
  showPicturesChoice();
  if (leavesSample) status.tell(() => t('sampleRemoved'));
}

// A file of the sample, such as its rubric, must never take part in grading a real class.
function removeSample() {
  status.stop();
  clearResults();
  slots.filter(({ file }) => isSample(file)).forEach((slot) => slot.set(null));
}

function edited() {
  edits++;
  markOutdated();
}

// An assignment has a handout for each student, which `locus handout` writes.
async function hideHandoutOfAssignment() {
  const { file } = reference;
  if (file && (await isAssignment(file)) && file === reference.file) handout.hidden = true;
}

async function showPicturesChoice() {
  const { file } = rubric;
  const stated = (await readRubric(file))?.pictures;
  if (file !== rubric.file) return;
  pictures.disabled = typeof stated === 'boolean';
  pictures.checked = pictures.disabled ? stated === true : acceptsPictures;
  byId('pictures-by-rubric', HTMLElement).hidden = !pictures.disabled;
}

/**
 * A single file goes to the slot that it was dropped on. Otherwise each file's name decides its slot, but an
 * assignment and a class are both zips, so those go by what they hold.
 * @param {File[]} files
 * @param {Node} target
 */
export async function dropOnClass(files, target) {
  const assignments = files.some(({ name }) => /\.zip$/i.test(name)) ? await Promise.all(files.map(isAssignment)) : [];
  const aimedAt = files.length === 1 && FIELDS.find(({ slot }) => slot.node.contains(target));
  const placed = new Set();
  const left = files.filter((file, i) => {
    if (!aimedAt && isAdjustmentsFile(file)) return files.length > 1 || !loadAdjustments(file);
    const field = aimedAt || FIELDS.find(({ slot, ending }) => (assignments[i] ? slot === reference : ending.test(file.name)));
    if (!field || placed.has(field)) return true;
    placed.add(field);
    field.slot.set(file);
    return false;
  });
  if (left.length) status.fail(new UserError(() => t(isAdjustmentsFile(left[0]) ? 'gradeFirst' : 'notPlaced', { name: left[0].name })));
}

/** @param {boolean} shown */
function showOptions(shown) {
  byId('options', HTMLElement).hidden = !shown;
  optionsToggle.ariaExpanded = String(shown);
}

/** @param {string} message of the server, which names an option if setting it would help */
function revealOptionsNamedIn(message) {
  if (/gradeColumn|sheetCharset|nameCharset|sourceCharset/.test(message)) showOptions(true);
}

/** The options that are not left at their defaults. */
const chosenOptions = () => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]).filter(([, value]) => value));

/**
 * Turns the slot at fault red. The server refuses an upload that is too large before it reads any field.
 * @param {unknown} error
 */
function blame(error) {
  if (!(error instanceof ApiError)) return;
  const [largest] = slots.toSorted((a, b) => (b.file?.size ?? 0) - (a.file?.size ?? 0));
  const field = error.field ?? (error.status === 413 ? largest.name : '');
  slots.find(({ name }) => name === (field === 'assignment' ? 'reference' : field))?.markFaulty(true);
  revealOptionsNamedIn(error.message);
}

/** @param {AbortSignal} signal */
async function gradeClass(signal) {
  slots.forEach((slot) => slot.markFaulty(false));
  const editsAtStart = edits;
  reference.required();
  submissions.required();
  const options = { ...chosenOptions(), lang: language() };
  const ofSample = isSample(submissions.file);
  const [answer, work, grades, rules] = await Promise.all(slots.map((slot) => slot.read(snapshot)));
  const key = /** @type {File} */ (answer);
  // An assignment has its own rubrics. One that was chosen all the same is sent, so that the server can say so.
  const inputs = {
    ...((await isAssignment(key)) ? { assignment: key, ...(rules && { rubric: rules }) } : { reference: key, rubric: await withPictures(rules, acceptsPictures) }),
    submissions: /** @type {File} */ (work),
    ...(grades && { sheet: grades }),
  };
  try {
    const run = await Run.start({ inputs, options, isSample: ofSample }, { signal, onProgress: status.uploaded });
    [...run.warnings.map(({ message }) => message), ...run.results().map(({ summary }) => summary)].forEach(revealOptionsNamedIn);
    run.outdated = edits !== editsAtStart;
    return run;
  } catch (error) {
    if (edits === editsAtStart) blame(error);
    throw 'assignment' in inputs ? error : await withReferenceErrors(error, key, await dialect(), signal);
  }
}

/** @param {AbortSignal} signal */
async function gradeSample(signal) {
  const files = await Promise.all(FIELDS.map(({ sample }) => sampleFile(sample, signal)));
  signal.throwIfAborted();
  clearResults();
  form.reset();
  acceptsPictures = false;
  slots.forEach((slot, i) => slot.set(files[i]));
  return gradeClass(signal);
}

// An invalid rubric is ignored here. The server explains the error when the class is graded.
const dialect = async () => chosenOptions().dialect ?? ((await readRubric(rubric.file))?.dialect === 'course' ? 'course' : 'standard');

/** @param {AbortSignal} signal */
async function drawHandout(signal) {
  try {
    const file = reference.required();
    const chosen = await dialect();
    await checkReference(file, chosen, signal);
    return await renderHandout(file, chosen, signal);
  } catch (error) {
    blame(error);
    throw error;
  }
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  // A second click must not grade the class a second time.
  if (!status.isBusy) status.run(gradeClass, showResults);
});
byId('sample', HTMLButtonElement).addEventListener('click', async () => {
  if (status.isBusy) return;
  const hasWork = hasOwnResults() || slots.some(({ file }) => file && !isSample(file)) || Object.keys(chosenOptions()).length;
  if (!hasWork || (await confirmLoss(t('sampleReplaces'), t('replaceWithSample')))) status.run(gradeSample, showResults);
});
handout.addEventListener('click', () => {
  if (!status.isBusy) status.run(drawHandout, (picture) => download(picture.name, picture));
});
optionsToggle.addEventListener('click', () => showOptions(optionsToggle.ariaExpanded !== 'true'));
byId('options', HTMLElement).addEventListener('input', edited);
pictures.addEventListener('change', () => {
  acceptsPictures = pictures.checked;
  edited();
});
addEventListener('beforeunload', (event) => {
  if (status.isBusy) event.preventDefault();
});
