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
