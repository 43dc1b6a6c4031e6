// What the rows of a table and the nodes of a tree have in common.
import { byId } from '../shared/dom.js';
import { editor } from './editor.js';

/** @typedef {HTMLElement | SVGElement} Item */

export const panel = byId('stage', HTMLElement);

/**
 * Pointing at the item, or focusing it, marks its source.
 * @param {Item} item
 * @param {import('../shared/api.js').Span} span
 */
export function linkToSource(item, span) {
  item.tabIndex = -1;
  item.addEventListener('mouseenter', () => editor.mark(span));
  item.addEventListener('mouseleave', () => item === document.activeElement || editor.mark());
  item.addEventListener('blur', () => editor.mark());
  item.addEventListener('focus', () => {
    makeTabStop(item);
    editor.mark(span);
  });
}

/** @param {Item} item the one that Tab reaches; the arrow keys reach the others */
export function makeTabStop(item) {
  panel.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
  item.tabIndex = 0;
}

/** @param {Item} [item] the one that the editor's caret is in */
export function makeCurrent(item) {
  panel.querySelector('.current')?.classList.remove('current');
  if (!item) return;
  item.classList.add('current');
  makeTabStop(item);
  scrollTo(item);
}

/**
 * Scrolls only the panel. On a phone, scrollIntoView would also scroll the editor out of view.
 * @param {Item} item
 */
export function scrollTo(item) {
  const [box, frame] = [item.getBoundingClientRect(), panel.getBoundingClientRect()];
  if (box.top < frame.top + box.height || box.bottom > frame.bottom) panel.scrollTop += box.top - frame.top - frame.height / 2;
  if (box.width < frame.width && (box.left < frame.left || box.right > frame.right)) {
    panel.scrollLeft += box.left + box.width / 2 - frame.left - frame.width / 2;
  }
}
