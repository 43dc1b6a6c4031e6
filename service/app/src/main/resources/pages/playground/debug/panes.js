// What the three views of the debugger have in common.
import { element } from '../../shared/dom.js';

/**
 * @import {Span} from '../../shared/api.js'
 * @typedef {object} Scene one position of a trace, with all that it needs already fetched
 * @property {string} sentence says what happens there
 * @property {Span} [span] the source that it concerns
 * @property {() => void} show
 * @typedef {{panes: Element[], sceneAt: (index: number, signal: AbortSignal) => Promise<Scene>}} View
 */

/**
 * A part of a view, which scrolls by itself, also from the keyboard.
 * @param {string} id
 * @param {string} title
 * @param {Node[]} content
 */
export const pane = (id, title, ...content) =>
  element('div', { id, class: 'pane', tabindex: 0, role: 'group', 'aria-label': title }, ...content);

/**
 * @param {string} id
 * @param {string} title
 * @param {Node[]} content
 */
export const titledPane = (id, title, ...content) => pane(id, title, element('h3', {}, title), ...content);

/**
 * Scrolls only the pane. On a phone, scrollIntoView would also scroll the editor out of view.
 * @param {Element} frame
 * @param {Element} [item]
 */
export function reveal(frame, item) {
  if (!item) return;
  const [box, { left, top }] = [item.getBoundingClientRect(), frame.getBoundingClientRect()];
  const [x, y, room] = [box.left - left, box.top - top, 12];
  if (x < room || x + box.width > frame.clientWidth - room) frame.scrollLeft += x + (box.width - frame.clientWidth) / 2;
  if (y < room || y + box.height > frame.clientHeight - room) frame.scrollTop += y + (box.height - frame.clientHeight) / 2;
}

/**
 * Gives white space a mark that can be seen.
 * @param {string} text
 */
export const visible = (text) => text.replace(/\s/g, (space) => ({ '\n': '↵', '\r': '↵', '\t': '⇥' })[space] ?? '␣');

/** A Chinese character is as wide as two letters. */
export const cellsIn = (/** @type {string} */ text) => text.replace(/\p{Script=Han}/gu, '..').length;
