// The dialog that steps through students.
import { byId } from '../shared/dom.js';
import { gradeView } from './grade-view.js';
import { t } from './grades.js';

const dialog = byId('student', HTMLDialogElement);
const previous = byId('previous-student', HTMLButtonElement);
const next = byId('next-student', HTMLButtonElement);
/** @type {import('./grades.js').Result[]} */
let students = [];
let index = 0;

/**
 * @param {import('./grades.js').Result[]} listed
 * @param {number} first
 * @param {(last: number) => void} onClose
 */
export function openStudent(listed, first, onClose) {
  students = listed;
  show(first);
  dialog.onclose = () => onClose(index);
  dialog.showModal();
}

/** @param {number} wanted */
function show(wanted) {
  const result = students[wanted];
  if (!result) return;
  index = wanted;
  const others = result.otherFiles.length && t('otherFiles', { files: result.otherFiles.join(', ') });
  byId('student-name', HTMLElement).textContent = result.name || result.student;
  byId('student-files', HTMLElement).textContent = [result.file ?? result.student, others].filter(Boolean).join(' · ');
  byId('student-place', HTMLElement).textContent = `${index + 1} / ${students.length}`;
  byId('student-grade', HTMLElement).replaceChildren(gradeView(result));
  // Use aria-disabled, because a `disabled` button loses the focus, and the arrow keys would then stop working.
  previous.ariaDisabled = String(index === 0);
  next.ariaDisabled = String(index === students.length - 1);
}

previous.addEventListener('click', () => show(index - 1));
next.addEventListener('click', () => show(index + 1));
byId('close-student', HTMLButtonElement).addEventListener('click', () => dialog.close());
dialog.addEventListener('mousedown', ({ target }) => {
  if (target === dialog) dialog.close();
});
addEventListener('keydown', (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!dialog.open || !step || event.altKey || event.metaKey) return;
  event.preventDefault();
  show(index + step);
});
