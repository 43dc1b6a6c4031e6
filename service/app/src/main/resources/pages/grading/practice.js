// Compares a student's program with the target picture.
import { ApiError, request } from '../shared/api.js';
import { confirmLoss } from '../shared/confirm.js';
import { byId, element } from '../shared/dom.js';
import { createEditor } from '../shared/editor.js';
import { onLanguageChange } from '../shared/i18n.js';
import { UserError } from '../shared/message.js';
import { latestProgram, setAside, takeOverDraft } from '../shared/recent.js';
import { recall, remember } from '../shared/storage.js';
import { isPicture, readable, sampleFile, textOf } from './files.js';
import { gradeView } from './grade-view.js';
import { hasPlace, t } from './grades.js';
import { renderHandout } from './handout.js';
import { Slot } from './slot.js';
import { Status } from './status.js';

const form = byId('practice-form', HTMLFormElement);
const editor = createEditor(byId('editor', HTMLElement), () => t('program'));
const dialect = byId('practice-dialect', HTMLSelectElement);
const programFile = byId('program-file', HTMLInputElement);
const draftButton = byId('use-draft', HTMLButtonElement);
const bringBack = byId('bring-back', HTMLButtonElement);
const result = byId('practice-result', HTMLElement);
const status = new Status(byId('practice-status', HTMLElement));
const target = new Slot('target', targetChanged);
/** @type {import('./grades.js').Grade | undefined} */
let grade;
/** The sample's program, while the editor holds it unchanged. */
let sampleProgram = '';
/** @type {File | null} */
let samplePicture = null;

function draw() {
  editor.setPlaceholder(t('programPlaceholder'));
  result.replaceChildren(grade ? gradeView(grade) : element('p', { class: 'no-overlay muted' }, t('practiceEmpty')));
}

/**
 * Replaces the program, and offers to restore what the student had typed. That also joins the playground's recent
 * programs, so that neither a second replacement nor a reload loses it.
 * @param {string} source
 */
function replaceProgram(source) {
  const old = editor.text();
  if (old !== source && !sampleProgram) setAside(old, dialect.value === 'course' ? { dialect: 'course' } : {});
  editor.replace(source);
  bringBack.hidden = !old.trim() || old === editor.text();
  bringBack.onclick = () => {
    replaceProgram(old);
    editor.focus();
  };
}

function edited() {
  if (editor.text() !== sampleProgram) sampleProgram = '';
  remember('practice', sampleProgram ? '' : editor.text());
  editor.underline([]);
  result.classList.add('stale');
}

/** @param {File | null} file */
function targetChanged(file) {
  status.clear();
  result.classList.add('stale');
  if (!samplePicture || file === samplePicture) return;
  // Nothing of the sample stays beside the student's own picture.
  samplePicture = null;
  status.stop();
  if (sampleProgram) editor.replace('');
  grade = undefined;
  draw();
}

/** @param {File} file */
const openProgram = (file) => status.run(() => textOf(file), replaceProgram);

/**
 * @param {File[]} files
 * @param {Node} droppedOn
 */
export function dropOnPractice(files, droppedOn) {
  for (const file of files) {
    if (isPicture(file) || (files.length === 1 && target.node.contains(droppedOn))) target.set(file);
    else openProgram(file);
  }
}

/** @param {AbortSignal} signal */
async function compare(signal) {
  const body = new FormData(form);
  const source = editor.text();
  body.set('reference', target.required());
  await target.read(readable);
  if (!source.trim()) {
    editor.focus();
    throw new UserError(() => t('noProgram'));
  }
  body.set('submission', new Blob([source]));
  try {
    const response = await request('/grade', { form: body, signal, onProgress: status.uploaded });
    return { source, graded: await response.json() };
  } catch (error) {
    if (error instanceof ApiError && error.field === 'reference') target.markFaulty(true);
    throw error;
  }
}

/** @param {AbortSignal} signal */
async function compareExample(signal) {
  const [picture, attempt] = await Promise.all([
    sampleFile('reference.fml', signal).then((reference) => renderHandout(reference, 'standard', signal)),
    sampleFile('attempt.fml', signal).then(textOf),
  ]);
  signal.throwIfAborted();
  samplePicture = picture;
  target.set(picture);
  // What a student has typed is never replaced.
  if (!editor.text().trim()) {
    sampleProgram = attempt;
    editor.replace(attempt);
    dialect.value = 'standard';
  }
  return compare(signal);
}

/** @param {{source: string, graded: import('./grades.js').Grade}} compared */
function show({ source, graded }) {
  grade = graded;
  // The student may have typed on while the server worked, and the grade's places would then be wrong.
  const isCurrent = source === editor.text();
  result.classList.toggle('stale', !isCurrent);
  if (isCurrent) editor.underline(graded.diagnostics.filter(hasPlace));
  draw();
  // If the result is below the form, scroll to it. If it is beside the form, leave the focus there for the next edit.
  if (result.offsetTop > form.offsetTop) result.scrollIntoView();
}

function offerDraft() {
  draftButton.hidden = !latestProgram()?.source.trim();
}

byId('practice-files', HTMLElement).append(target.node);
editor.start(recall('practice') ?? '');
editor.onChange(edited);
form.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});
programFile.addEventListener('change', () => {
  if (programFile.files?.length) openProgram(programFile.files[0]);
  programFile.value = '';
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  status.run(compare, show);
});
byId('example', HTMLButtonElement).addEventListener('click', async () => {
  const own = target.file !== samplePicture && target.file;
  if (!own || (await confirmLoss(t('sampleReplacesPicture', { name: own.name }), t('replaceWithSample')))) status.run(compareExample, show);
});
draftButton.addEventListener('click', () => {
  const draft = latestProgram();
  replaceProgram(draft?.source ?? '');
  dialect.value = draft?.options.dialect === 'course' ? 'course' : 'standard';
});
addEventListener('storage', offerDraft);
onLanguageChange(() => {
  draw();
  // The server writes the feedback, so a grade that is still current is fetched again in the new language.
  if (grade && !result.classList.contains('stale')) status.run(compare, show);
});
takeOverDraft();
offerDraft();
draw();
