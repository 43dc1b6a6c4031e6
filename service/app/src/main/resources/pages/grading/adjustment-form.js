// The score and the comment in a student's dialog. Each keystroke is kept, so there is nothing to forget to save.
import { byId, element } from '../shared/dom.js';
import { figure, t } from './grades.js';

/** @import {Result} from './grades.js' */

const form = byId('adjustment', HTMLFormElement);
const questionInput = byId('adjusted-question', HTMLSelectElement);
const scoreInput = byId('adjusted-score', HTMLInputElement);
const commentInput = byId('adjusted-comment', HTMLTextAreaElement);
const problem = byId('adjustment-problem', HTMLElement);
const groupButton = byId('adjust-group', HTMLButtonElement);
const undoButton = byId('undo-adjustment', HTMLButtonElement);
/** @type {{run: import('./run.js').Run, result: Result, scoreBefore?: number, onChange: () => void}} */
let shown;

/**
 * @param {import('./run.js').Run} run
 * @param {Result} result
 * @param {() => void} onChange
 */
export function showAdjustment(run, result, onChange) {
  const questions = result.questions ?? [];
  shown = { run, result, onChange };
  byId('adjusted-what', HTMLElement).hidden = !questions.length;
  questionInput.replaceChildren(element('option', { value: '' }, t('total')), ...questions.map(({ name }) => element('option', { value: name }, name)));
  questionInput.value = questions.find(({ verdict }) => verdict === 'inconclusive')?.name ?? '';
  fill();
}

/** The automatic grade of what is being adjusted: the chosen question, or else the whole. */
function target() {
  const automatic = shown.result.automatic ?? shown.result;
  return automatic.questions?.find(({ name }) => name === questionInput.value) ?? automatic;
}

function fill() {
  const mine = shown.run.adjustments.of(shown.result.student);
  const { score, comment } = (questionInput.value ? mine?.questions?.[questionInput.value] : mine) ?? {};
  shown.scoreBefore = score;
  scoreInput.value = String(score ?? '');
  scoreInput.placeholder = String(target().score ?? '');
  commentInput.value = comment ?? '';
  byId('adjusted-maximum', HTMLElement).textContent = `/ ${figure(target().maxScore)}`;
  draw();
}

export const focusScore = () => scoreInput.focus();

/** False while the score is not valid, because leaving would then drop it unnoticed. */
export function canLeave() {
  if (!Number.isNaN(typedScore())) return true;
  focusScore();
  return false;
}

/** It is undefined if the field is empty, and NaN if it is not a score. A Chinese keyboard may type wide digits. */
function typedScore() {
  const text = scoreInput.value.normalize('NFKC').trim().replace(/[,。]/, '.');
  if (!text) return undefined;
  return /^\d*\.?\d{0,2}$/.test(text) && Number(text) <= target().maxScore ? Number(text) : NaN;
}

const groupMates = () => shown.run.results().filter(({ group, student }) => group && group === shown.result.group && student !== shown.result.student);

function draw() {
  const { run, result } = shown;
  const isInvalid = Number.isNaN(typedScore());
  const mine = run.adjustments.of(result.student);
  scoreInput.ariaInvalid = String(isInvalid);
  problem.textContent = isInvalid ? t('badScore', { max: figure(target().maxScore) }) : '';
  undoButton.hidden = !mine && !isInvalid;
  groupButton.hidden = !mine || groupMates().every(({ adjustment }) => JSON.stringify(adjustment) === JSON.stringify(mine));
}

function changed() {
  const typed = typedScore();
  // On the way to an invalid "15", the valid "1" was typed. It must not stay as the score.
  const score = Number.isNaN(typed) ? shown.scoreBefore : typed;
  const change = { score, comment: commentInput.value.trim() || undefined };
  const mine = shown.run.adjustments.of(shown.result.student);
  const question = questionInput.value;
  shown.run.adjustments.set([[shown.result.student, { ...mine, ...(question ? { questions: { ...mine?.questions, [question]: change } } : change) }]]);
  draw();
  shown.onChange();
}

form.addEventListener('input', (event) => (event.target === questionInput ? fill() : changed()));
commentInput.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
});
undoButton.addEventListener('click', () => {
  scoreInput.value = commentInput.value = '';
  changed();
  focusScore();
});
groupButton.addEventListener('click', () => {
  if (!canLeave()) return;
  const { adjustments } = shown.run;
  const mine = adjustments.of(shown.result.student) ?? {};
  adjustments.set(groupMates().map(({ student }) => [student, mine]));
  changed();
  byId('next-waiting', HTMLButtonElement).focus();
});
