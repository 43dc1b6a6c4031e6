import { element } from '../shared/dom.js';
import { bar, checkName, figure, t } from './grades.js';
import { groupsOf } from './groups.js';

/**
 * Each question's mean, and what most students lose points on.
 * @param {import('./grades.js').Summary} summary
 */
function questionsCard({ questions = [] }) {
  const items = questions.map(({ name, maxScore, answers, mean, failures: [worst] }) => {
    const facts = [t('questionMean', { mean: figure(mean), max: figure(maxScore), count: answers }), worst && t('mostFailed', { name: checkName(worst.check), count: worst.students })];
    return element('li', {}, element('b', {}, name), bar((mean ?? 0) / maxScore), element('span', { class: 'muted' }, facts.filter(Boolean).join(' ')));
  });
  return items.length ? [element('section', { id: 'questions', class: 'card panel' }, element('h3', {}, t('questions')), element('ul', {}, ...items))] : [];
}

/**
 * The class at a glance, as cards.
 * @param {import('./grades.js').Result[]} results
 * @param {import('./grades.js').Summary} summary
 * @param {(key: string) => void} choose called with the group whose bar was pressed
 */
export function overview(results, summary, choose) {
  const { maxScore, mean, median } = summary;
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

  const scored = results.filter(({ score }) => score !== null).length;
  const figures = /** @type {const} */ ([['students', results.length], ['scored', scored], ['mean', mean], ['median', median]]).map(
    ([key, value]) => element('div', {}, element('dt', {}, t(key)), element('dd', { id: key }, figure(value))),
  );
  const ticks = [0, 1, 2, 3, 4, 5].map((fifths) => element('span', {}, figure((maxScore * fifths) / 5)));
  return [
    card('spread', element('dl', {}, ...figures), bars('spread'), element('div', { class: 'axis', 'aria-hidden': 'true' }, ...ticks)),
    card('verdicts', bars('verdicts')),
    card('mistakes', groups.mistakes.length ? bars('mistakes') : element('p', { class: 'muted' }, t('noMistakes'))),
    ...questionsCard(summary),
  ];
}
