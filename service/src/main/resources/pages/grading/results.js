// A graded class: its heading, notices and downloads.
import { byId, download, element } from '../shared/dom.js';
import { language, onLanguageChange } from '../shared/i18n.js';
import { t } from './grades.js';
import { overview } from './overview.js';
import { filterRoster, showRoster } from './roster.js';

/**
 * @typedef {object} Run
 * @property {import('./grades.js').GradedClass} graded
 * @property {string} zip its name
 * @property {string} [sheet] its name
 * @property {string} language that the feedback is in
 * @property {boolean} outdated whether the form has changed since
 * @property {boolean} [isSample]
 */

const FIRST_ITEMS = 5;
const MORE_ITEMS = 200;
const title = byId('results-title', HTMLElement);
const sheetButton = byId('download-sheet', HTMLButtonElement);
/** @type {Run | undefined} */
let run;
let saved = true;

export const hasUnsavedResults = () => !saved;

/** @param {Run} finished */
export function showResults(finished) {
  run = finished;
  saved = finished.isSample ?? false;
  byId('steps', HTMLElement).hidden = true;
  byId('results', HTMLElement).hidden = false;
  showRoster(run.graded);
  draw();
  title.focus({ preventScroll: true });
  title.scrollIntoView();
}

export function markOutdated() {
  if (run) run.outdated = true;
  drawOutdated();
}

function drawOutdated() {
  const notice = byId('outdated', HTMLElement);
  notice.hidden = !run || (!run.outdated && run.language === language());
  notice.textContent = t(run?.outdated ? 'outdated' : 'feedbackLanguage');
}

function draw() {
  if (!run) return;
  const { summary, warnings, skipped } = run.graded;
  title.textContent = t('resultsOf', { name: run.zip });
  sheetButton.textContent = t(run.sheet ? 'downloadSheet' : 'downloadGrades');
  drawOutdated();
  byId('overview', HTMLElement).replaceChildren(...overview(summary, filterRoster));
  drawList('warnings', warnings, ({ message }) => [message]);
  drawList('skipped', skipped, ({ file, reason }) => [element('code', {}, file), element('span', { class: 'muted' }, reason)]);
}

/**
 * A list that may hold thousands, shown a part at a time.
 * @template T
 * @param {'warnings' | 'skipped'} id
 * @param {T[]} items
 * @param {(item: T) => (Node | string)[]} describe
 */
function drawList(id, items, describe) {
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
  const section = byId(id, HTMLElement);
  section.hidden = !items.length;
  section.replaceChildren(element('h3', {}, t(id, { count: items.length })), list, more);
}

/**
 * @param {string} name
 * @param {'csv' | 'reports'} file
 */
function save(name, file) {
  if (run) download(name, run.graded.files[file]);
  saved = true;
}

sheetButton.addEventListener('click', () => {
  save(run?.sheet ? run.sheet.replace(/(\.\w+)?$/, (ending) => `-filled${ending || '.csv'}`) : 'grades.csv', 'csv');
});
byId('download-reports', HTMLButtonElement).addEventListener('click', () => save('reports.zip', 'reports'));
onLanguageChange(draw);
