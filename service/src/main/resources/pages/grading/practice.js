// Compares a student's program with the target picture.
import { request } from '../shared/api.js';
import { byId, element } from '../shared/dom.js';
import { onLanguageChange } from '../shared/i18n.js';
import { recall, remember } from '../shared/storage.js';
import { isPicture, readable, sampleFile, targetOf, textOf } from './files.js';
import { gradeView } from './grade-view.js';
import { t } from './grades.js';
import { Slot } from './slot.js';
import { Status } from './status.js';

const form = byId('practice-form', HTMLFormElement);
const program = byId('program', HTMLTextAreaElement);
const lineNumbers = byId('line-numbers', HTMLElement);
const dialect = byId('practice-dialect', HTMLSelectElement);
const programFile = byId('program-file', HTMLInputElement);
const draftButton = byId('use-draft', HTMLButtonElement);
const bringBack = byId('bring-back', HTMLButtonElement);
const result = byId('practice-result', HTMLElement);
const status = new Status(byId('practice-status', HTMLElement));
const target = new Slot('target', () => {
  status.clear();
  result.classList.add('stale');
});
/** @type {import('./grades.js').Grade | undefined} */
let grade;

const playgroundDraft = () => recall('draft') ?? '';

function draw() {
  result.replaceChildren(grade ? gradeView(grade) : element('p', { class: 'no-overlay muted' }, t('practiceEmpty')));
}

/** @param {string} source */
function setProgram(source) {
  program.value = source;
  edited();
}

/**
 * Replaces the program, and offers to restore what the student had typed.
 * @param {string} source
 */
function replaceProgram(source) {
  const old = program.value;
  setProgram(source);
  bringBack.hidden = !old.trim() || old === program.value;
  bringBack.onclick = () => {
    setProgram(old);
    bringBack.hidden = true;
    program.focus();
  };
}

function edited() {
  remember('practice', program.value);
  // Show line numbers, because the feedback refers to them.
  lineNumbers.textContent = program.value.split('\n').map((_, i) => i + 1).join('\n');
  lineNumbers.scrollTop = program.scrollTop;
  result.classList.add('stale');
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
  body.set('reference', await readable(target.required()));
  if (!program.value.trim()) {
    program.focus();
    throw new Error(t('noProgram'));
  }
  body.set('submission', new Blob([program.value]));
  return (await request('/grade', { form: body, signal, onProgress: status.uploaded })).json();
}

/** @param {AbortSignal} signal */
async function compareExample(signal) {
  const [picture, attempt] = await Promise.all([
    sampleFile('reference.fml', signal).then((reference) => targetOf(reference, 'standard', signal)),
    sampleFile('attempt.fml', signal).then(textOf),
  ]);
  signal.throwIfAborted();
  target.set(picture);
  // What a student has typed is never replaced.
  if (!program.value.trim()) {
    setProgram(attempt);
    dialect.value = 'standard';
  }
  return compare(signal);
}

/** @param {import('./grades.js').Grade} graded */
function show(graded) {
  grade = graded;
  result.classList.remove('stale');
  draw();
  // If the result is below the form, scroll to it. If it is beside the form, leave the focus there for the next edit.
  if (result.offsetTop > form.offsetTop) result.scrollIntoView();
}

function offerDraft() {
  draftButton.hidden = !playgroundDraft().trim();
}

byId('practice-files', HTMLElement).append(target.node);
setProgram(recall('practice') ?? '');
program.addEventListener('input', edited);
program.addEventListener('scroll', () => (lineNumbers.scrollTop = program.scrollTop));
program.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
programFile.addEventListener('change', () => {
  if (programFile.files?.length) openProgram(programFile.files[0]);
  programFile.value = '';
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  status.run(compare, show);
});
byId('example', HTMLButtonElement).addEventListener('click', () => status.run(compareExample, show));
draftButton.addEventListener('click', () => {
  replaceProgram(playgroundDraft());
  dialect.value = new URLSearchParams(recall('draftOptions') ?? '').get('dialect') === 'course' ? 'course' : 'standard';
});
addEventListener('storage', offerDraft);
onLanguageChange(draw);
offerDraft();
draw();
