import { element } from '../shared/dom.js';
import { linkToSource, makeTabStop, panel } from './items.js';

/**
 * @typedef {object} Row
 * @property {import('../shared/api.js').Span} span
 * @property {string} style the class of the second cell, which names the item
 * @property {(string | Node)[]} cells
 */

/**
 * Draws a table in the panel, and gives the elements of its rows.
 * @param {string[]} headings
 * @param {Row[]} rows
 */
export function showTable(headings, rows) {
  const items = rows.map(({ span, style, cells }) => {
    const item = element('tr', {}, ...cells.map((cell, i) => element('td', { class: i === 1 && style }, cell)));
    linkToSource(item, span);
    return item;
  });
  const body = element('tbody', {}, ...items);
  body.addEventListener('keydown', (event) => {
    const at = items.findIndex((item) => item === event.target);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, PageUp: at - 10, PageDown: at + 10, Home: 0, End: Infinity }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    items[Math.max(0, Math.min(items.length - 1, to))].focus();
  });
  const head = element('thead', {}, element('tr', {}, ...headings.map((heading) => element('th', { scope: 'col' }, heading))));
  panel.replaceChildren(element('table', { role: 'grid' }, head, body));
  if (items.length) makeTabStop(items[0]);
  return items;
}
