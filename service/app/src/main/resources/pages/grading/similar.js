// Pairs of similar answers, side by side.
import { element } from '../shared/dom.js';
import { fullNameOf, t } from './grades.js';

/**
 * The programs are drawn when the pair is opened, because a class may have hundreds of pairs.
 * @param {import('./grades.js').Pair} pair
 */
export function pairView({ students, names, question, similarity, drawsOthersVariant, programs = [] }) {
  const [first, second] = students.map((student, i) => fullNameOf({ student, name: names[i] }));
  const title = [question, t('pair', { first, second, percent: Math.round(100 * similarity) })].filter(Boolean).join(' · ');
  const sides = element('div', { class: 'sides' });
  const view = element('details', { class: 'pair' }, element('summary', {}, title, ' ', drawsOthersVariant ? element('span', { class: 'pill tone-warning' }, t('othersVariant')) : ''), sides);
  view.addEventListener('toggle', () => {
    sides.replaceChildren(...programs.map(({ file, pieces }, i) =>
      element('div', {}, element('small', { class: 'muted', title: file }, [first, second][i]), element('pre', {}, ...pieces.map(({ text, shared }) => (shared ? element('mark', {}, text) : text))))));
  }, { once: true });
  return view;
}
