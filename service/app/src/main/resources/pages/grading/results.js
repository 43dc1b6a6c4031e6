// A graded class: its heading, its notices, and the parts that show it.
import { byId, element } from '../shared/dom.js';
import { language, onLanguageChange } from '../shared/i18n.js';
import { messageOf } from '../shared/message.js';
import { drawAdjustments, showAdjustments } from './adjustment-bar.js';
import { onStoreChange } from './adjustment-store.js';
import { drawDownloads, resultsStatus, showDownloads } from './downloads.js';
import { fullNameOf, needsPerson, t } from './grades.js';
import { overview } from './overview.js';
import { drawRoster, filterRoster, resetRoster } from './roster.js';
import { pairView } from './similar.js';
import { openStudent, redrawStudent } from './student.js';

/** @import {Result} from './grades.js' */

const FIRST_ITEMS = 5;
const MORE_ITEMS = 200;
const title = byId('results-title', HTMLElement);
/** @type {import('./run.js').Run | undefined} */
let run;

export const hasOwnResults = () => run !== undefined && !run.request.isSample;

/** @param {import('./run.js').Run} finished */
export function showResults(finished) {
  setRun(finished);
  title.focus({ preventScroll: true });
  title.scrollIntoView();
}

/** @param {import('./run.js').Run} newer results of the same class, shown without moving the reader's place */
export function updateResults(newer) {
  if (!run) setRun(newer);
  run = newer;
  listenTo(run);
  showDownloads(run, draw);
  showAdjustments(run, draw);
  draw();
}

export const clearResults = () => setRun(undefined);

/** @param {import('./run.js').Run | undefined} shown */
function setRun(shown) {
  byId('student', HTMLDialogElement).close();
  run = shown;
  if (run) listenTo(run);
  byId('steps', HTMLElement).hidden = Boolean(run);
  byId('results', HTMLElement).hidden = !run;
  resetRoster(open);
  showDownloads(run, draw);
  showAdjustments(run, draw);
  draw();
}

/** @param {import('./run.js').Run} shown */
function listenTo(shown) {
  shown.onMarks = () => {
    // The table is drawn when the dialog closes, so that it keeps its order meanwhile.
    if (byId('student', HTMLDialogElement).open) redrawStudent();
    else draw();
  };
  shown.onFailure = (error) => {
    resultsStatus.fail(error);
    byId('adjustment-problem', HTMLElement).textContent = messageOf(error);
  };
  shown.follow();
}

export function markOutdated() {
  if (run) run.outdated = true;
  drawOutdated();
}

function drawOutdated() {
  const notice = byId('outdated', HTMLElement);
  notice.hidden = !run || (!run.outdated && run.request.options.lang === language());
  notice.textContent = t(run?.outdated ? 'outdated' : 'feedbackLanguage');
}

/**
 * @param {Result[]} listed the students to step through
 * @param {Result} first
 * @param {(last: Result) => void} onClose
 */
function open(listed, first, onClose) {
  if (!run) return;
  openStudent(run, listed, first, (last) => {
    draw();
    onClose(last);
  });
}

function draw() {
  if (!run) return;
  const results = run.results();
  title.textContent = t('resultsOf', { name: run.request.inputs.submissions.name });
  drawOutdated();
  drawDownloads();
  drawAdjustments();
  drawWarnings(results.filter(needsPerson), run.warnings);
  byId('overview', HTMLElement).replaceChildren(...overview(results, run.summary, filterRoster));
  drawRoster(results, run.maxScore);
  drawSection('similar', run.similar.length, [element('p', { class: 'muted' }, t('similarNote')), ...longList(run.similar, (pair) => [pairView(pair)])]);
  const skipped = longList(run.skipped, ({ file, reason }) => [element('code', {}, file), element('span', { class: 'muted' }, reason)]);
  drawSection('skipped', run.skipped.length, skipped);
}

/**
 * Students who need a person come first, because the sheet has no grade for them.
 * @param {Result[]} waiting
 * @param {import('./grades.js').Finding[]} warnings
 */
function drawWarnings(waiting, warnings) {
  const students = longList(waiting, (result) => {
    const button = element('button', { type: 'button', class: 'link', 'aria-haspopup': 'dialog' }, fullNameOf(result));
    button.addEventListener('click', () => open(waiting, result, () => title.focus({ preventScroll: true })));
    return [button, ' ', result.summary];
  });
  const first = waiting.length ? [element('div', { id: 'waiting' }, element('p', {}, t('waiting', { count: waiting.length })), ...students)] : [];
  drawSection('warnings', waiting.length + warnings.length, [...first, ...longList(warnings, ({ message }) => [message])]);
}

/**
 * @param {'warnings' | 'similar' | 'skipped'} id
 * @param {number} count
 * @param {Node[]} content
 */
function drawSection(id, count, content) {
  const section = byId(id, HTMLElement);
  section.hidden = !count;
  section.replaceChildren(element('h3', {}, t(id, { count })), ...content);
}

/**
 * A list that may hold thousands, shown a part at a time.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => (Node | string)[]} describe
 */
function longList(items, describe) {
  const list = element('ul', { tabindex: -1 });
  const more = element('button', { type: 'button' }, t('more'));
  /** @param {number} count */
  const extend = (count) => {
    const from = list.childElementCount;
    list.append(...items.slice(from, from + count).map((item) => element('li', {}, ...describe(item))));
    more.hidden = list.childElementCount === items.length;
  };
  more.addEventListener('click', () => {
    extend(MORE_ITEMS);
    if (more.hidden) list.focus({ preventScroll: true });
  });
  extend(FIRST_ITEMS);
  return items.length ? [list, more] : [];
}

onLanguageChange(draw);
onStoreChange(() => {
  run?.follow();
  draw();
});
