import { element } from '../shared/dom.js';
import { bar, checkName, figure, t } from './grades.js';
import { groupsOf } from './groups.js';

/**
 * It adds whole hundredths, so that it rounds as the reports do.
 * @param {number[]} scores
 */
const meanOf = (scores) => (scores.length ? Math.round(scores.reduce((sum, score) => sum + Math.round(100 * score), 0) / scores.length) / 100 : null);

/**
 * Each question's mean, and what most students lose points on.
 * @param {import('./grades.js').Result[]} results
 */
function questionsCard(results) {
  const items = (results[0]?.questions ?? []).map(({ name, maxScore }, i) => {
    const answers = results.flatMap(({ questions }) => questions?.[i] ?? []).filter(({ file }) => file !== null);
    const mean = meanOf(answers.flatMap(({ score }) => score ?? []));
    /** @type {Map<string, number>} */
    const failures = new Map();
    for (const check of answers.flatMap(({ checks }) => checks)) {
      if (check.score < check.maxScore && check.maxScore > 0) failures.set(check.name, (failures.get(check.name) ?? 0) + 1);
    }
    const [worst] = [...failures].sort((a, b) => b[1] - a[1]);
    const facts = [t('questionMean', { mean: figure(mean), max: figure(maxScore), count: answers.length }), worst && t('mostFailed', { name: checkName(worst[0]), count: worst[1] })];
    return element('li', {}, element('b', {}, name), bar((mean ?? 0) / maxScore), element('span', { class: 'muted' }, facts.filter(Boolean).join(' ')));
  });
  return items.length ? [element('section', { id: 'questions', class: 'card panel' }, element('h3', {}, t('questions')), element('ul', {}, ...items))] : [];
}

/**
 * The class at a glance, as cards.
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
    ...questionsCard(results),
  ];
}
