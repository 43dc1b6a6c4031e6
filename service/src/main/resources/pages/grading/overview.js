import { element } from '../shared/dom.js';
import { bar, figure, t } from './grades.js';
import { groupsOf } from './groups.js';

/**
 * It adds whole hundredths, so that it rounds as the reports do.
 * @param {number[]} scores
 */
const meanOf = (scores) => (scores.length ? Math.round(scores.reduce((sum, score) => sum + Math.round(100 * score), 0) / scores.length) / 100 : null);

/**
 * The class at a glance, as three cards.
 * @param {import('./grades.js').Result[]} results
 * @param {number} maxScore
 * @param {(key: string) => void} choose called with the group whose bar was pressed
 */
export function overview(results, maxScore, choose) {
  const groups = groupsOf(results, maxScore);

  /** @param {keyof groups} kind */
  function bars(kind) {
    const whole = kind === 'spread' ? Math.max(1, ...groups.spread.map(({ count }) => count)) : results.length;
    const buttons = groups[kind].map(({ key, label, count, tone }) => {
      const name = t('group', { label, count });
      const button = element(
        'button',
        { type: 'button', class: tone, 'data-group': key, disabled: !count, 'aria-label': name, title: name },
        element('span', {}, kind === 'spread' ? '' : label),
        bar(count / whole),
        element('b', {}, figure(count)),
      );
      button.addEventListener('click', () => choose(key));
      return button;
    });
    return element('div', { class: kind === 'spread' ? 'histogram' : 'tally' }, ...buttons);
  }

  /**
   * @param {keyof groups} kind
   * @param {Node[]} content
   */
  const card = (kind, ...content) => element('section', { class: 'card panel' }, element('h3', {}, t(kind)), ...content);

  const scores = results.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const middle = scores.slice(Math.floor((scores.length - 1) / 2), Math.floor(scores.length / 2) + 1);
  const figures = /** @type {const} */ ([['students', results.length], ['scored', scores.length], ['mean', meanOf(scores)], ['median', meanOf(middle)]]).map(
    ([key, value]) => element('div', {}, element('dt', {}, t(key)), element('dd', { id: key }, figure(value))),
  );
  const ticks = [0, 1, 2, 3, 4, 5].map((fifths) => element('span', {}, figure((maxScore * fifths) / 5)));
  return [
    card('spread', element('dl', {}, ...figures), bars('spread'), element('div', { class: 'axis', 'aria-hidden': 'true' }, ...ticks)),
    card('verdicts', bars('verdicts')),
    card('mistakes', groups.mistakes.length ? bars('mistakes') : element('p', { class: 'muted' }, t('noMistakes'))),
  ];
}
