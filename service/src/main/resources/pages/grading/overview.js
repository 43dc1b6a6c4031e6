import { element } from '../shared/dom.js';
import { bar, figure, t } from './grades.js';
import { groupsOf } from './groups.js';

/**
 * The class at a glance, as three cards.
 * @param {import('./grades.js').Summary} summary
 * @param {(key: string) => void} choose called with the group whose bar was pressed
 */
export function overview(summary, choose) {
  const groups = groupsOf(summary);

  /** @param {keyof groups} kind */
  function bars(kind) {
    const whole = kind === 'spread' ? Math.max(1, ...summary.histogram) : summary.students;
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

  const { students, mean, median, maxScore, histogram } = summary;
  const scored = histogram.reduce((sum, count) => sum + count);
  const figures = /** @type {const} */ ([['students', students], ['scored', scored], ['mean', mean], ['median', median]]).map(
    ([key, value]) => element('div', {}, element('dt', {}, t(key)), element('dd', { id: key }, figure(value))),
  );
  const ticks = [0, 1, 2, 3, 4, 5].map((fifths) => element('span', {}, figure((maxScore * fifths) / 5)));
  return [
    card('spread', element('dl', {}, ...figures), bars('spread'), element('div', { class: 'axis', 'aria-hidden': 'true' }, ...ticks)),
    card('verdicts', bars('verdicts')),
    card('mistakes', groups.mistakes.length ? bars('mistakes') : element('p', { class: 'muted' }, t('noMistakes'))),
  ];
}
