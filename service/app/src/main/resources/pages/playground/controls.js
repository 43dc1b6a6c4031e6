// The server names options as its API does. In English those names are the labels of the controls, but not in Chinese.
import { language } from '../shared/i18n.js';
import { messageOf } from '../shared/message.js';
import { t } from './text.js';

/** @param {string} text of the server, which must not quote the user's program */
export function withControlNames(text) {
  if (language() === 'en') return text;
  return text.replace(/ ?\b(width|height|fit)\b ?/g, (_, option) => `“${t(option)}”`);
}

/** @param {unknown} error */
export const explain = (error) => withControlNames(messageOf(error));
