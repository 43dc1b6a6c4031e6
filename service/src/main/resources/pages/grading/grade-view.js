import { element } from '../shared/dom.js';
import { figure, findingItem, nameOf, pill, t, toneOf } from './grades.js';

/** @param {string | null} overlay */
function picture(overlay) {
  if (!overlay) return element('p', { class: 'no-overlay muted' }, t('noOverlay'));
  const inks = /** @type {const} */ (['matched', 'absent', 'stray']).map((ink) => element('span', { class: ink }, t(ink)));
  return element('figure', {}, element('img', { src: overlay, alt: t('overlay') }), element('figcaption', {}, ...inks));
}

/**
 * @param {'feedback' | 'parts' | 'checks' | 'findings'} kind
 * @param {Node[]} items
 */
const section = (kind, items) => (items.length ? [element('h3', {}, t(kind)), element('ul', { class: kind }, ...items)] : []);

/**
 * A single part is the drawing itself, and is not listed.
 * @param {import('./grades.js').Grade['parts']} parts
 */
function partItems(parts) {
  const weighted = parts.some(({ weight }) => weight !== parts[0].weight);
  return (parts.length > 1 ? parts : []).map(({ name, weight, score, message }) =>
    element(
      'li',
      { class: score < 1 ? 'lacking' : '' },
      element('span', {}, weighted ? t('weighted', { name, weight: figure(weight) }) : name, element('small', {}, message)),
      element('b', {}, `${Math.round(100 * score)}%`),
    ),
  );
}

/**
 * One grade: its overlay, score and feedback.
 * @param {import('./grades.js').Grade} grade
 */
export function gradeView({ verdict, score, maxScore, summary, checks, parts, mistakes, feedback, diagnostics, overlay }) {
  const points = score === null ? [t('unscored')] : [figure(score), element('small', {}, ` / ${figure(maxScore)}`)];
  const named = mistakes.map(({ code }) => element('span', { class: 'pill tone-neutral' }, nameOf(code)));
  const advice = [...mistakes.map(({ message }) => message), ...feedback]
    .filter((sentence) => !summary.includes(sentence))
    .map((sentence) => element('li', {}, sentence));
  const marks = checks.map((check) =>
    element(
      'li',
      {},
      element('span', {}, check.name === 'drawing' ? t('drawing') : check.name, element('small', {}, check.message === summary ? '' : check.message)),
      element('b', {}, `${figure(check.score)} / ${figure(check.maxScore)}`),
    ),
  );
  const outcome = element(
    'div',
    {},
    element('p', { class: 'headline' }, element('strong', {}, ...points), pill(verdict), ...named),
    element('p', { class: 'summary' }, summary),
  );
  const details = [...section('parts', partItems(parts)), ...section('feedback', advice), ...section('findings', diagnostics.map(findingItem)), ...section('checks', marks)];
  return element('div', { class: `grade ${toneOf(verdict)}` }, outcome, picture(overlay), element('div', {}, ...details));
}
