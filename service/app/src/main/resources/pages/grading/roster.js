// The table of students: searched, filtered, sorted, and drawn a page at a time.
import { byId, element } from '../shared/dom.js';
import { language } from '../shared/i18n.js';
import vocabulary from '../shared/vocabulary.js';
import { bar, figure, notesOf, overlayOf, pill, t, toneOf, whoOf } from './grades.js';
import { groupsOf } from './groups.js';

/**
 * @import {Result} from './grades.js'
 * @typedef {(listed: Result[], first: Result, onClose: (last: Result) => void) => void} Opener
 */

const PAGE_ROWS = 50;
const roster = byId('roster', HTMLElement);
const search = byId('search', HTMLInputElement);
const filter = byId('filter', HTMLSelectElement);
const rows = byId('rows', HTMLTableSectionElement);
const previous = byId('previous-page', HTMLButtonElement);
const next = byId('next-page', HTMLButtonElement);
const sorters = [...roster.querySelectorAll('button')].filter(({ dataset }) => dataset.sort);

/** @type {Result[]} */
let results = [];
let groups = groupsOf([], 1);
/** @type {Opener} */
let open;
/** @type {Result[]} */
let listed = [];
let order = { column: 'name', sign: 1 };
let page = 0;

/**
 * Empties the table, and forgets the search and the filter.
 * @param {Opener} opener shows a student
 */
export function resetRoster(opener) {
  open = opener;
  search.value = '';
  drawRoster([], 1);
}

/**
 * Keeps the search, the filter and the page, as far as they still apply.
 * @param {Result[]} shown
 * @param {number} maxScore
 */
export function drawRoster(shown, maxScore) {
  results = shown;
  groups = groupsOf(results, maxScore);
  drawFilter();
  list(page);
}

/** @param {string} key of a group; the one already chosen is let go */
export function filterRoster(key) {
  filter.value = filter.value === key ? '' : key;
  list();
  filter.focus({ preventScroll: true });
  rows.firstElementChild?.scrollIntoView({ block: 'nearest' });
}

function drawFilter() {
  const chosen = filter.value;
  const kinds = /** @type {const} */ (['verdicts', 'notes', 'mistakes', 'spread']).filter((kind) => groups[kind].length);
  filter.replaceChildren(
    new Option(t('everyone'), ''),
    ...kinds.map((kind) => {
      const options = groups[kind].filter(({ count }) => count).map(({ key, label, count }) => new Option(t('group', { label, count }), key));
      return element('optgroup', { label: t(kind) }, ...options);
    }),
  );
  filter.value = chosen;
  // An adjustment may have emptied the chosen group.
  if (filter.selectedIndex < 0) filter.value = '';
}

/**
 * The server's summary of a score that was set is written for the student.
 * @param {Result} result
 */
const feedbackOf = ({ adjustment, summary }) => (adjustment?.score === undefined ? summary : (adjustment.comment ?? t('scoredByYou')));

/** @returns {(a: Result, b: Result) => number} */
function comparison() {
  const { verdicts } = vocabulary;
  const { column, sign } = order;
  const { compare } = new Intl.Collator(language(), { numeric: true });
  // Students without a score come last in both sort directions.
  if (column === 'score') return (a, b) => Number(a.score === null) - Number(b.score === null) || sign * ((a.score ?? 0) - (b.score ?? 0));
  if (column === 'verdict') return (a, b) => sign * (verdicts.indexOf(a.verdict) - verdicts.indexOf(b.verdict));
  if (column === 'summary') return (a, b) => sign * compare(feedbackOf(a), feedbackOf(b));
  return (a, b) => sign * (compare(whoOf(a), whoOf(b)) || compare(a.student, b.student));
}

function list(shownPage = 0) {
  const group = Object.values(groups).flat().find(({ key }) => key === filter.value);
  const wanted = search.value.trim().toLowerCase();
  listed = results
    .filter((result) => group?.holds(result) ?? true)
    .filter(({ name, student, group, file }) => [name, student, group, file].some((text) => text?.toLowerCase().includes(wanted)))
    .sort(comparison());
  for (const { dataset, parentElement } of sorters) {
    const direction = order.sign > 0 ? 'ascending' : 'descending';
    parentElement?.setAttribute('aria-sort', dataset.sort === order.column ? direction : 'none');
  }
  drawPage(shownPage * PAGE_ROWS < listed.length ? shownPage : 0);
}

/** @param {number} shown */
function drawPage(shown) {
  page = shown;
  const first = page * PAGE_ROWS;
  const part = listed.slice(first, first + PAGE_ROWS);
  rows.replaceChildren(...part.map(row));
  byId('range', HTMLElement).textContent = part.length
    ? t('range', { first: first + 1, last: first + part.length, count: listed.length })
    : t('nobody');
  byId('pager', HTMLElement).hidden = listed.length <= PAGE_ROWS;
  previous.ariaDisabled = String(page === 0);
  next.ariaDisabled = String(first + PAGE_ROWS >= listed.length);
}

/** @param {Result} result */
function row(result) {
  const { name, student, group, late, score, maxScore, verdict } = result;
  const overlay = overlayOf(result);
  const details = [name && name !== student && student, group].filter(Boolean).join(' · ');
  const notes = notesOf(result).map((note) => element('span', { class: `note ${note}`, title: note === 'late' && late }, t(note)));
  const thumbnail = element('span', { class: 'thumbnail' }, overlay ? element('img', { src: overlay, alt: '', loading: 'lazy', decoding: 'async' }) : '');
  const who = element('span', {}, element('b', {}, whoOf(result)), element('small', {}, details));
  const made = element(
    'tr',
    { class: toneOf(verdict) },
    element('th', { scope: 'row' }, element('button', { type: 'button', 'aria-haspopup': 'dialog' }, thumbnail, who)),
    element('td', {}, element('span', { class: 'score' }, element('b', {}, figure(score)), score === null ? '' : bar(score / maxScore))),
    element('td', {}, pill(verdict), element('div', {}, ...notes)),
    element('td', { class: 'muted' }, feedbackOf(result), element('small', {}, late ?? '')),
  );
  made.addEventListener('click', () => open(listed, result, (last) => focusRow(listed.findIndex((each) => each.student === last.student))));
  return made;
}

/** @param {number} index among those listed */
function focusRow(index) {
  if (index < 0 || index >= listed.length) return;
  if (Math.floor(index / PAGE_ROWS) !== page) drawPage(Math.floor(index / PAGE_ROWS));
  rows.rows[index % PAGE_ROWS].querySelector('button')?.focus();
}

for (const sorter of sorters) {
  sorter.addEventListener('click', () => {
    const column = sorter.dataset.sort ?? 'name';
    order = { column, sign: column === order.column ? -order.sign : 1 };
    list();
  });
}
[previous, next].forEach((button, forward) => {
  button.addEventListener('click', () => {
    if (button.ariaDisabled === 'true') return;
    drawPage(page + (forward ? 1 : -1));
    if (roster.getBoundingClientRect().top < 0) roster.scrollIntoView();
  });
});
rows.addEventListener('keydown', (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const from = /** @type {Element} */ (event.target).closest('tr');
  if (!step || !from) return;
  event.preventDefault();
  focusRow(page * PAGE_ROWS + from.sectionRowIndex + step);
});
search.addEventListener('input', () => list());
filter.addEventListener('change', () => list());
