// The dialog that steps through students.
import { byId } from '../shared/dom.js';
import { canLeave, focusScore, showAdjustment } from './adjustment-form.js';
import { gradeView } from './grade-view.js';
import { historyView } from './history-view.js';
import { fullNameOf, needsPerson, t } from './grades.js';
import { keyOf } from './run.js';
import { filesView } from './student-files.js';

/** @import {Result} from './grades.js' */

const dialog = byId('student', HTMLDialogElement);
const previous = byId('previous-student', HTMLButtonElement);
const next = byId('next-student', HTMLButtonElement);
const nextWaiting = byId('next-waiting', HTMLButtonElement);
/** @type {import('./run.js').Run} */
let run;
/** @type {Result[]} */
let students = [];
let index = 0;

/**
 * @param {import('./run.js').Run} graded
 * @param {Result[]} listed
 * @param {Result} first
 * @param {(last: Result) => void} onClose
 */
export function openStudent(graded, listed, first, onClose) {
  run = graded;
  students = listed;
  show(listed.indexOf(first));
  dialog.onclose = () => {
    run.follow();
    onClose(students[index]);
  };
  dialog.showModal();
}

/** @param {number} wanted */
function show(wanted) {
  index = wanted;
  const result = current();
  const others = result.otherFiles.length && t('otherFiles', { files: result.otherFiles.join(', ') });
  const facts = [result.group, !result.questions && result.file, others];
  byId('student-name', HTMLElement).textContent = fullNameOf(result);
  byId('student-files', HTMLElement).textContent = facts.filter(Boolean).join(' · ');
  byId('student-place', HTMLElement).textContent = `${index + 1} / ${students.length}`;
  byId('student-work', HTMLElement).replaceChildren(...filesView(result));
  showAdjustment(run, result, drawGrade);
  drawGrade();
  dialog.querySelectorAll('#student-body, #student-body > *').forEach((pane) => pane.scrollTo(0, 0));
  // Use aria-disabled, because a `disabled` button loses the focus, and the arrow keys would then stop working.
  previous.ariaDisabled = String(index === 0);
  next.ariaDisabled = String(index === students.length - 1);
}

const current = () => run.adjusted.get(keyOf(students[index])) ?? run.results().find((result) => keyOf(result) === keyOf(students[index])) ?? students[index];

/** Shows the marks as they are now, if the dialog is open. */
export function redrawStudent() {
  if (dialog.open) drawGrade();
}

function drawGrade() {
  byId('student-grade', HTMLElement).replaceChildren(gradeView(current()), historyView(current().history));
  const count = othersWaiting().length;
  nextWaiting.textContent = count ? t('nextWaiting', { count }) : t('done');
}

/** The others in the whole class who need a person, starting after the student who is shown. */
function othersWaiting() {
  const results = run.results();
  const here = results.findIndex(({ student }) => student === students[index].student);
  return [...results.slice(here + 1), ...results.slice(0, here)].filter(needsPerson);
}

/** @param {number} by */
function step(by) {
  if (students[index + by] && canLeave()) show(index + by);
}

function close() {
  if (canLeave()) dialog.close();
}

previous.addEventListener('click', () => step(-1));
next.addEventListener('click', () => step(1));
byId('adjustment', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  run.follow();
  const [wanted] = othersWaiting();
  if (!wanted) close();
  if (!wanted || !canLeave()) return;
  const isWanted = (/** @type {Result} */ { student }) => student === wanted.student;
  // The table's filter may hide that student.
  if (!students.some(isWanted)) students = run.results();
  show(students.findIndex(isWanted));
  focusScore();
});
byId('close-student', HTMLButtonElement).addEventListener('click', close);
dialog.addEventListener('mousedown', ({ target }) => {
  if (target === dialog) close();
});
dialog.addEventListener('cancel', (event) => {
  if (!canLeave()) event.preventDefault();
});
addEventListener('keydown', (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTyping = event.target instanceof Element && event.target.matches('input, textarea, select');
  if (!dialog.open || !by || isTyping || event.altKey || event.metaKey) return;
  event.preventDefault();
  step(by);
});
