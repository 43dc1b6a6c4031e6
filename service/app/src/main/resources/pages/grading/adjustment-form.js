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
/** @type {{run: import('./run.js').Run, result: Result, before?: import('./adjustment-store.js').Row, onChange: () => void}} */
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

/** What is being adjusted: the chosen question, or else the whole. */
const target = () => shown.result.questions?.find(({ name }) => name === questionInput.value) ?? shown.result;

function fill() {
  const grade = target();
  const row = shown.run.rowsFor(shown.result).find(({ question }) => question === questionInput.value);
  // If the points have changed since, only the server's marks have the score in the new ones.
  const isCurrent = (row?.maxScore ?? grade.maxScore) === grade.maxScore;
  shown.before = row && (isCurrent ? row : { ...row, score: grade.adjustment?.score, replacedScore: undefined });
  scoreInput.value = String(shown.before?.score ?? '');
  scoreInput.placeholder = String((grade.adjustment ? grade.automaticScore : grade.score) ?? '');
  commentInput.value = row?.comment ?? '';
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

/** @param {import('./adjustment-store.js').Row[]} rows */
const wording = (rows) => rows.map(({ question, score, comment }) => JSON.stringify([question, score, comment])).sort().join();

function draw() {
  const { run, result } = shown;
  const isInvalid = Number.isNaN(typedScore());
  const mine = run.rowsFor(result);
  scoreInput.ariaInvalid = String(isInvalid);
  problem.textContent = isInvalid ? t('badScore', { max: figure(target().maxScore) }) : '';
  undoButton.hidden = !mine.length && !isInvalid;
  groupButton.hidden = !mine.length || groupMates().every((mate) => wording(run.rowsFor(mate)) === wording(mine));
}

function changed() {
  const typed = typedScore();
  // On the way to an invalid "15", the valid "1" was typed. It must not stay as the score.
  const score = Number.isNaN(typed) ? shown.before?.score : typed;
  const { student, name } = shown.result;
  const replacedScore = score === shown.before?.score ? shown.before?.replacedScore : undefined;
  shown.run.adjust([{ student, name, question: questionInput.value, score, comment: commentInput.value.trim() || undefined, maxScore: target().maxScore, ...(replacedScore !== undefined && { replacedScore }) }]);
  draw();
  shown.onChange();
}

form.addEventListener('input', (event) => (event.target === questionInput ? fill() : changed()));
form.addEventListener('change', () => shown.run.follow());
commentInput.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
});
undoButton.addEventListener('click', () => {
  scoreInput.value = commentInput.value = '';
  changed();
  shown.run.follow();
  focusScore();
});
groupButton.addEventListener('click', () => {
  if (!canLeave()) return;
  const { run, result } = shown;
  const mine = run.rowsFor(result).map(({ question, score, comment, maxScore }) => ({ question, score, comment, maxScore }));
  run.adjust(groupMates().flatMap((mate) => {
    const others = run.rowsFor(mate).filter(({ question }) => !mine.some((row) => row.question === question)).map(({ question }) => ({ question }));
    return [...others, ...mine].map((row) => ({ ...row, student: mate.student, name: mate.name }));
  }));
  draw();
  byId('next-waiting', HTMLButtonElement).focus();
});
