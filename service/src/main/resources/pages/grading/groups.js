// The groups into which a class falls. Each is a bar of the overview, and a filter of the table.
import { figure, nameOf, toneOf } from './grades.js';

/**
 * @typedef {object} Group
 * @property {string} key
 * @property {string} label
 * @property {number} count
 * @property {string} [tone]
 * @property {(result: import('./grades.js').Result) => boolean} holds
 */

/**
 * @param {import('./grades.js').Summary} summary
 * @returns {Record<'spread' | 'verdicts' | 'mistakes', Group[]>}
 */
export function groupsOf({ histogram, maxScore, verdicts, mistakes }) {
  const bands = histogram.length;
  return {
    spread: histogram.map((count, band) => ({
      key: `band-${band}`,
      label: `${figure((maxScore * band) / bands)}–${figure((maxScore * (band + 1)) / bands)}`,
      count,
      holds: ({ score }) => score !== null && Math.min(bands - 1, Math.floor((score * bands) / maxScore)) === band,
    })),
    verdicts: Object.entries(verdicts).map(([key, count]) => ({
      key,
      label: nameOf(key),
      count,
      tone: toneOf(key),
      holds: ({ verdict }) => verdict === key,
    })),
    mistakes: mistakes.map(({ code: key, students }) => ({
      key,
      label: nameOf(key),
      count: students,
      holds: (result) => result.mistakes.some(({ code }) => code === key),
    })),
  };
}
