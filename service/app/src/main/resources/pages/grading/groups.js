// The groups into which a class falls. Each is a bar of the overview, or a filter of the table, or both.
import vocabulary from '../shared/vocabulary.js';
import { figure, nameOf, notesOf, t, toneOf } from './grades.js';

/**
 * @import {Result} from './grades.js'
 * @typedef {{key: string, label: string, tone?: string, holds: (result: Result) => boolean}} Kind
 * @typedef {Kind & {count: number}} Group
 */

const BANDS = 10;

/**
 * @param {Result[]} results
 * @param {number} maxScore
 * @returns {Record<'spread' | 'verdicts' | 'mistakes' | 'notes', Group[]>}
 */
export function groupsOf(results, maxScore) {
  /** @param {Kind} kind */
  const counted = (kind) => ({ ...kind, count: results.filter(kind.holds).length });
  /** @param {Kind[]} kinds */
  const present = (kinds) => kinds.map(counted).filter(({ count }) => count);
  const mistakes = new Set(results.flatMap((result) => result.mistakes.map(({ code }) => code)));
  return {
    spread: Array.from({ length: BANDS }, (_, band) => counted({
      key: `band-${band}`,
      label: `${figure((maxScore * band) / BANDS)}–${figure((maxScore * (band + 1)) / BANDS)}`,
      holds: (result) => result.band === band,
    })),
    verdicts: present(vocabulary.verdicts.map((key) => ({ key, label: nameOf(key), tone: toneOf(key), holds: ({ verdict }) => verdict === key }))),
    mistakes: present([...mistakes].map((key) => ({ key, label: nameOf(key), holds: (result) => result.mistakes.some(({ code }) => code === key) })))
      .sort((a, b) => b.count - a.count),
    notes: present([...new Set(results.flatMap(notesOf))].map((key) => ({ key, label: t(key), holds: (result) => notesOf(result).includes(key) }))),
  };
}
