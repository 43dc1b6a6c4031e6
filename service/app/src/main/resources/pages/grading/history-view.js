import { element } from '../shared/dom.js';
import { when } from '../shared/i18n.js';
import { t } from './grades.js';

/**
 * How a mark came about, the oldest step first.
 * @param {import('./grades.js').Result['history']} history
 */
export function historyView(history) {
  const steps = history.map(({ text, time, author }) =>
    element('li', {}, element('span', {}, text, element('small', {}, [time && when(time), author].filter(Boolean).join(' · ')))));
  return steps.length ? element('section', { id: 'history' }, element('h3', {}, t('history')), element('ol', { class: 'checks' }, ...steps)) : '';
}
