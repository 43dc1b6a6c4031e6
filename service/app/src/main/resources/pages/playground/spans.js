/**
 * @typedef {import('../shared/api.js').Span} Span
 * @typedef {{line: number, column: number}} Place As the server counts: from 1, and columns in code points.
 */

/**
 * Whether the span starts at or before the place.
 * @param {Span} span
 * @param {Place} place
 */
export const startsBy = (span, { line, column }) => span.line < line || (span.line === line && span.column <= column);

/**
 * A caret just after the span counts too.
 * @param {Span} span
 * @param {Place} place
 */
export const holds = (span, place) =>
  startsBy(span, place) && (span.endLine > place.line || (span.endLine === place.line && span.endColumn >= place.column));

/**
 * The index of the innermost span that holds the place, or -1. Where one span ends and the next begins, the next is
 * taken, and of equal spans the first.
 * @param {Span[]} spans
 * @param {Place} place
 */
export function innermost(spans, place) {
  const isInside = (/** @type {Span} */ a, /** @type {Span} */ b) =>
    (a.line - b.line || a.column - b.column || b.endLine - a.endLine || b.endColumn - a.endColumn) > 0;
  return spans.reduce((best, span, at) => (holds(span, place) && (best < 0 || isInside(span, spans[best])) ? at : best), -1);
}

/**
 * @param {Span} first
 * @param {Span} last
 * @returns {Span}
 */
export const between = ({ line, column }, { endLine, endColumn }) => ({ line, column, endLine, endColumn });

/**
 * @param {number} line
 * @returns {Span}
 */
export const wholeLine = (line) => ({ line, column: 1, endLine: line, endColumn: Infinity });
