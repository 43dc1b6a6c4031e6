import { element } from '../shared/dom.js';
import { checkName, figure, findingItem, nameOf, pill, t, toneOf } from './grades.js';

/** @param {string | null} overlay */
function picture(overlay) {
  if (!overlay) return element('p', { class: 'no-overlay muted' }, t('noOverlay'));
  const inks = /** @type {const} */ (['matched', 'absent', 'stray']).map((ink) => element('span', { class: ink }, t(ink)));
  return element('figure', {}, element('img', { src: overlay, alt: t('overlay') }), element('figcaption', {}, ...inks));
}

/**
 * @param {'feedback' | 'parts' | 'checks' | 'findings' | 'failedTests'} kind
 * @param {Node[]} items
 */
const section = (kind, items) => (items.length ? [element('h3', {}, t(kind)), element('ul', { class: kind }, ...items)] : []);

/**
 * A single part is the drawing itself, and is not listed.
 * @param {import('./grades.js').Grade['parts']} parts
 */
function partItems(parts) {
  const weighted = parts.some(({ weight }) => weight !== parts[0].weight);
  return (parts.length > 1 ? parts : []).map(({ name, weight, score, message }) =>
    element(
      'li',
      { class: score < 1 ? 'lacking' : '' },
      element('span', {}, weighted ? t('weighted', { name, weight: figure(weight) }) : name, element('small', {}, message)),
      element('b', {}, `${Math.round(100 * score)}%`),
    ),
  );
}

/**
 * Each form of attachment has only some of these fields.
 * @param {import('./grades.js').Attachment} attachment
 */
function attachmentView({ title, text, images = [], diagnostics = [], headings = [], rows }) {
  const row = (/** @type {'th' | 'td'} */ tag, /** @type {string[]} */ cells) => element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element(
    'section',
    { class: 'attachment' },
    element('h3', {}, title),
    text ? element('pre', {}, text) : '',
    element('div', {}, ...images.map(({ caption, picture }) => element('figure', {}, element('img', { src: picture, alt: caption }), element('figcaption', {}, caption)))),
    element('ul', { class: 'findings' }, ...diagnostics.map(findingItem)),
    rows ? element('table', {}, headings.length ? row('th', headings) : '', ...rows.map((cells) => row('td', cells))) : '',
  );
}

/**
 * What Locus gave, beside a score that the instructor has replaced.
 * @param {import('./grades.js').Grade} grade
 */
function automaticNote({ automaticScore: score = null, maxScore, automaticVerdict: verdict = '' }) {
  const points = score === null ? t('unscored') : `${figure(score)} / ${figure(maxScore)}`;
  return element('p', { class: 'automatic muted' }, t('automaticWas', { points, verdict: nameOf(verdict) }));
}

/**
 * What the sheet gets, where that is not simply the score.
 * @param {number} maxScore
 * @param {import('./grades.js').Work['sheetRow']} row
 */
function sheetNote(maxScore, row) {
  if (row?.held) return element('p', { class: 'notice warning' }, t(row.locked ? 'rowLocked' : 'rowHeld', { row: String(row.number) }));
  if (!row || row.score === null || row.maxScore === maxScore) return '';
  return element('p', { class: 'scaled' }, t('inSheet', { score: figure(row.score), max: figure(row.maxScore) }));
}

/**
 * Answers that are not right are open.
 * @param {import('./grades.js').Question} question
 */
function questionView({ name, parameters, ...grade }) {
  const values = Object.entries(parameters).map(([key, value]) => `${key} = ${value}`).join(', ');
  const heading = [element('b', {}, name), element('small', { class: 'muted' }, values), element('b', {}, `${figure(grade.score)} / ${figure(grade.maxScore)}`)];
  return element('details', { class: 'question', open: Boolean(grade.adjustment) || (grade.file !== null && grade.verdict !== 'accepted') }, element('summary', {}, ...heading), gradeView(grade));
}

/**
 * One grade: its overlay, score and feedback, or for an assignment its total and each question.
 * @param {import('./grades.js').Grade & Partial<import('./grades.js').Work>} grade
 * @returns {HTMLElement}
 */
export function gradeView(grade) {
  const { verdict, score, maxScore, summary, checks, parts, mistakes, feedback, diagnostics, overlay, late, sheetRow, adjustment } = grade;
  const points = score === null ? [t('unscored')] : [figure(score), element('small', {}, ` / ${figure(maxScore)}`)];
  const named = mistakes.map(({ code }) => element('span', { class: 'pill tone-neutral' }, nameOf(code)));
  const advice = [...mistakes.map(({ message }) => message), ...feedback]
    .filter((sentence) => !summary.includes(sentence))
    .map((sentence) => element('li', {}, sentence));
  const marks = checks.filter(({ name }) => name !== 'adjustment').map((check) =>
    element(
      'li',
      {},
      element('span', {}, checkName(check.name), element('small', {}, check.message === summary ? '' : check.message)),
      element('b', {}, `${figure(check.score)} / ${figure(check.maxScore)}`),
    ),
  );
  const outcome = element(
    'div',
    {},
    element('p', { class: 'headline' }, element('strong', {}, ...points), pill(verdict), ...named),
    sheetNote(maxScore, sheetRow),
    adjustment?.score !== undefined ? automaticNote(grade) : '',
    element('p', { class: 'summary' }, summary),
    late ? element('p', { class: 'notice warning' }, late) : '',
  );
  if (grade.questions) return element('div', { class: `assignment ${toneOf(verdict)}` }, outcome, ...grade.questions.map(questionView));
  const failed = (grade.tests ?? [])
    .filter(({ passed, hidden }) => !passed && !hidden)
    .map((test) => element('li', {}, element('code', {}, test.text ?? ''), element('p', {}, test.message), test.overlay ? picture(test.overlay) : ''));
  const details = [...section('parts', partItems(parts)), ...section('feedback', advice), ...section('findings', diagnostics.map(findingItem)), ...section('checks', marks), ...section('failedTests', failed), ...(grade.attachments ?? []).map(attachmentView)];
  return element('div', { class: `grade ${toneOf(verdict)}` }, outcome, overlay || !grade.attachments ? picture(overlay) : '', element('div', {}, ...details));
}
