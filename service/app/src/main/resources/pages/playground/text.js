import { translator } from '../shared/i18n.js';
import { words } from './words.js';

export const t = translator(words);

/**
 * Shortens a text for a label, because names and comments in a program can have any length.
 * @param {string} text
 * @param {number} length
 */
export function shorten(text, length) {
  const start = [...text.slice(0, 2 * length + 1).replace(/\s/g, ' ')];
  return start.length > length ? `${start.slice(0, length - 1).join('')}…` : start.join('');
}
