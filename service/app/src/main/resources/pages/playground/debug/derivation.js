// Rebuilds the part of the parse tree that the parser has made so far, from its events.

/**
 * @import {TraceEvent} from './trace.js'
 * @typedef {object} Growing
 * @property {string} label
 * @property {'open' | 'closed' | 'token' | 'error' | 'omitted'} state
 * @property {Growing[]} children
 * @property {TraceEvent} [event] the one that added it
 */

/** @returns {Growing} */
export const omitted = () => ({ label: '…', state: 'omitted', children: [] });

/** @param {TraceEvent} event */
export const startsTopStatement = ({ type, depth }) => type === 'enter' && depth <= 1;

/**
 * @param {TraceEvent[]} events consecutive ones, at least one. What came before them is shown as omitted.
 * @returns {{root: Growing, stack: Growing[], current: Growing}} the stack has the outermost rule first
 */
export function derive(events) {
  /** @type {Growing} */
  const root = { label: 'program', state: 'open', children: events[0].index > 1 ? [omitted()] : [] };
  const stack = [root];
  let current = root;
  for (const event of events) {
    const top = stack[stack.length - 1];
    if (event.type === 'exit') {
      // A rule that was entered before the first of the events is not on the stack.
      if (top === root && event.depth > 0) continue;
      top.state = 'closed';
      current = top;
      stack.pop();
    } else if (event.index > 0) {
      const state = event.type === 'enter' ? 'open' : event.type === 'match' ? 'token' : 'error';
      current = { label: { open: event.rule, token: event.text || event.kind, error: '✗' }[state], state, children: [], event };
      top.children.push(current);
      if (state === 'open') stack.push(current);
    }
  }
  return { root, stack, current };
}
