// Check, Submit, and the attempts that a student has made at one question.
import { gradeView } from '../grading/grade-view.js';
import { figure } from '../grading/grades.js';
import { editor } from '../playground/editor.js';
import { ApiError } from '../shared/api.js';
import { confirmLoss } from '../shared/confirm.js';
import { element } from '../shared/dom.js';
import { when } from '../shared/i18n.js';
import { messageOf } from '../shared/message.js';
import { ask, route, t } from './course.js';

/**
 * @import {Grade} from '../grading/grades.js'
 * @import {Assignment, Caller, Question} from './course.js'
 * @typedef {{id: string, attempt: number, time: string, daysLate: number, score: number | null, maxScore: number | null, awaitsRelease: boolean}} Attempt
 * @typedef {Attempt & {source: string, grade: Grade | null}} WholeAttempt
 * @typedef {{score: number | null, maxScore: number, comment: string | null, awaitsRelease: boolean}} Points
 * @typedef {Points & {questions: (Points & {name: string, attempts: number, counts: string | null})[]}} Standing
 */

const NO_LIMIT = 1000;
const TRIES = 20;
const PAUSE = 2000;

/** @type {{text: string, key: string} | undefined} A submission that may have arrived, though no answer came. */
let unconfirmed;

/**
 * The same key goes with every try of the same work, so it counts once however often it arrives.
 * @param {{question: string, source: string}} json
 * @param {() => void} onRetry
 * @returns {Promise<WholeAttempt>}
 */
async function submit(json, onRetry) {
  const text = JSON.stringify(json);
  if (unconfirmed?.text !== text) unconfirmed = { text, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
  const headers = { 'Idempotency-Key': unconfirmed.key };
  for (let tries = 1; ; tries++) {
    try {
      const attempt = await ask(`${route}/submissions`, { json, headers });
      unconfirmed = undefined;
      return attempt;
    } catch (error) {
      const mayPass = error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status > 500);
      if (!mayPass || tries === TRIES) throw error;
      onRetry();
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
  }
}

/**
 * @param {string} question
 * @returns {Promise<{submissions: Attempt[], standing: Standing}>}
 */
async function attemptsAt(question) {
  const page = (/** @type {number} */ offset) => ask(`${route}/attempts?${new URLSearchParams({ question, offset: String(offset), limit: String(NO_LIMIT) })}`);
  const { submissions, nextOffset, standing } = await page(0);
  for (let offset = nextOffset; offset !== null;) {
    const next = await page(offset);
    submissions.push(...next.submissions);
    offset = next.nextOffset;
  }
  return { submissions, standing };
}

/**
 * @param {Assignment & Caller} assignment
 * @param {Question} question
 * @param {(source: string) => void} put shows a program in the editor
 */
export function handInPanel(assignment, question, put) {
  const isStudent = assignment.role === 'student';
  const check = element('button', { id: 'check', type: 'button' }, t('check'));
  const handIn = element('button', { id: 'submit', type: 'button', class: 'primary', disabled: !isStudent }, t('submit'));
  const left = element('span', { id: 'attempts-left', class: 'muted' });
  const outcome = element('div', { id: 'outcome', role: 'status' });
  const list = element('div', { id: 'attempts' });
  let remaining = assignment.attempts;
  let isBusy = false;

  /** @param {(Node | string)[]} content */
  function tell(...content) {
    outcome.replaceChildren(...content);
    outcome.scrollIntoView({ block: 'start' });
  }

  /** @param {string} text */
  const notice = (text, look = '') => element('p', { class: `notice ${look}` }, text);

  /** @param {() => Promise<void>} work */
  async function run(work) {
    if (isBusy) return;
    isBusy = true;
    await work().catch((error) => tell(notice(messageOf(error), 'error')));
    isBusy = false;
  }

  /**
   * @param {Attempt} attempt
   * @param {boolean} counts
   */
  function attemptView({ id, attempt, time, daysLate, score, maxScore, awaitsRelease }, counts) {
    const facts = [`${attempt}. ${when(time)}`, daysLate && t('late'), counts && t('counts'), awaitsRelease && t('openTestsOnly')].filter(Boolean).join(' · ');
    const content = element('div');
    const view = element('details', {}, element('summary', {}, facts, element('b', {}, maxScore === null ? t('waiting') : `${figure(score)} / ${figure(maxScore)}`)), content);
    // A source may be large, so it is fetched only when its attempt is opened.
    view.addEventListener('toggle', () => view.open && ask(`${route}/submissions/${id}`).then(
      (whole) => content.replaceChildren(...contentOf(whole)),
      (error) => content.replaceChildren(notice(messageOf(error), 'error'))));
    return view;
  }

  /** @param {WholeAttempt} attempt */
  function contentOf({ source, grade }) {
    const open = element('button', { type: 'button' }, t('openAttempt'));
    open.addEventListener('click', async () => {
      const text = editor.text();
      if (!text.trim() || text === source || (await confirmLoss(t('replaceDraft'), t('openAttempt')))) put(source);
    });
    return [open, grade ? gradeView(grade) : ''];
  }

  async function drawAttempts() {
    const { submissions, standing } = await attemptsAt(question.name);
    const mine = standing.questions.find(({ name }) => name === question.name);
    remaining = assignment.attempts - submissions.length;
    handIn.disabled = remaining <= 0;
    left.textContent = assignment.attempts < NO_LIMIT ? t('attemptsLeft', { count: Math.max(0, remaining) }) : '';
    const points = { score: figure(mine?.score ?? null), max: figure(question.points), total: figure(standing.score), maxTotal: figure(standing.maxScore) };
    const totals = t(mine?.awaitsRelease ? 'withheld' : standing.awaitsRelease ? 'totalWithheld' : 'standing', points);
    list.replaceChildren(
      element('h2', {}, t('attempts')),
      element('p', { id: 'standing' }, totals, ' ', element('span', { class: 'muted' }, t(assignment.counts))),
      ...[mine?.comment, standing.comment].flatMap((comment) => (comment ? [notice(t('staffSay', { comment }))] : [])),
      ...submissions.map((attempt) => attemptView(attempt, attempt.id === mine?.counts)).reverse());
    if (submissions.some(({ maxScore }) => maxScore === null)) setTimeout(() => list.isConnected && drawAttempts().catch(() => {}), PAUSE);
  }

  const answer = () => ({ question: question.name, source: editor.text() });

  check.addEventListener('click', () => run(async () => {
    tell(notice(t('checking')));
    const grade = await ask(`${route}/practice`, { json: answer() });
    tell(element('h2', {}, t(question.hiddenTests ? 'checkedOpen' : 'checked')), gradeView(grade));
  }));

  handIn.addEventListener('click', () => run(async () => {
    const json = answer();
    if (!json.source.trim()) return tell(notice(t('nothingToSubmit'), 'warning'));
    if (remaining === 1 && !(await confirmLoss(t('lastAttempt'), t('submit')))) return;
    tell(notice(t('submitting')));
    const { attempt, grade } = await submit(json, () => tell(notice(t('retrying'), 'warning')));
    tell(element('h2', {}, t('submitted', { attempt })), grade ? gradeView(grade) : notice(t('gradeComing')));
    // The work is in, so a failure to list it must not look like a failure to hand it in.
    await drawAttempts().catch(() => {});
  }));

  if (isStudent) drawAttempts().catch((error) => list.replaceChildren(notice(messageOf(error), 'error')));
  return { actions: element('div', { id: 'hand-in' }, left, check, handIn), history: element('div', {}, outcome, list) };
}
