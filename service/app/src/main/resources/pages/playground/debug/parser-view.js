// The parser at work: the stack of rules, and beside it the parse tree of the current statement as it grows.
import { element, svg } from '../../shared/dom.js';
import { tokenStyle } from '../../shared/fml.js';
import { language } from '../../shared/i18n.js';
import { pack } from '../layout.js';
import { shorten, t } from '../text.js';
import { RULES } from '../tree-words.js';
import { derive, omitted, startsTopStatement } from './derivation.js';
import { PRODUCTIONS } from './grammar.js';
import { cellsIn, pane, reveal, titledPane } from './panes.js';

/**
 * @import {Growing} from './derivation.js'
 * @import {Trace, TraceEvent} from './trace.js'
 * @typedef {{node: Growing, label: string, width: number, shape: import('../layout.js').Shape, below: Box[]}} Box
 */

const [NODE_HEIGHT, ROW, CHAR_WIDTH, MARGIN] = [21, 35, 7.3, 14];
const [EVENTS_BACK, MOST_NODES, MOST_CHILDREN] = [5000, 70, 14];

const nameOf = (/** @type {string} */ rule) => (language() === 'zh' && RULES[rule]) || rule;

/** @type {(node: Growing) => number} */
const sizeOf = (node) => node.children.reduce((size, child) => size + sizeOf(child), 1);

/**
 * The finished subtrees that are folded to keep the tree readable: the oldest first, and only as many as needed.
 * @param {Growing} root
 * @param {Growing} current
 */
function foldedOf(root, current) {
  const folded = new Set();
  let excess = sizeOf(root) - MOST_NODES;
  /** @type {(node: Growing) => void} */
  const visit = (node) => {
    if (node.state !== 'closed' || node === current) return node.children.forEach(visit);
    if (excess <= 0) return;
    folded.add(node);
    excess -= sizeOf(node) - 1;
  };
  visit(root);
  return folded;
}

/**
 * @param {Growing} root
 * @param {Growing} current
 */
function drawTree(root, current) {
  const folded = foldedOf(root, current);
  /** @type {(node: Growing) => Box} */
  const measure = (node) => {
    const shown = node.children.length > MOST_CHILDREN ? [omitted(), ...node.children.slice(-MOST_CHILDREN)] : node.children;
    const below = folded.has(node) ? [] : shown.map(measure);
    const label = (node.state === 'token' ? shorten(node.label, 20) : nameOf(node.label)) + (folded.has(node) ? ' …' : '');
    const width = Math.max(24, cellsIn(label) * CHAR_WIDTH + 12);
    return { node, label, width, below, shape: pack(width, below.map((box) => box.shape)) };
  };
  const [edges, nodes] = [svg('g'), svg('g')];
  /** @type {(box: Box, x: number, y: number) => void} */
  const put = ({ node, label, width, shape, below }, x, y) => {
    const style = { open: 'open', closed: 'rule', omitted: 'rule', error: 'cm-error', token: tokenStyle(node.event?.kind ?? '') }[node.state];
    nodes.append(svg('g', { class: `${style}${node === current ? ' current' : ''}`, transform: `translate(${x} ${y})` },
      svg('rect', { x: -width / 2, width, height: NODE_HEIGHT, rx: node.state === 'token' ? NODE_HEIGHT / 2 : 6 }),
      svg('text', { y: NODE_HEIGHT / 2 }, label)));
    below.forEach((child, i) => {
      const [toX, fromY] = [x + shape.offsets[i], y + NODE_HEIGHT];
      const d = `M${x} ${fromY}C${x} ${fromY + 9} ${toX} ${fromY + 1} ${toX} ${y + ROW}`;
      edges.append(svg('path', { d, class: child.node.state === 'open' && 'open' }));
      put(child, toX, y + ROW);
    });
  };
  const top = measure(root);
  put(top, 0, 0);
  const left = Math.min(...top.shape.left) - MARGIN;
  const [width, height] = [Math.max(...top.shape.right) + MARGIN - left, (top.shape.left.length - 1) * ROW + NODE_HEIGHT + 2 * MARGIN];
  const picture = svg('svg', { class: 'tree', 'aria-hidden': 'true', viewBox: `${left} ${-MARGIN} ${width} ${height}` }, edges, nodes);
  Object.assign(picture.style, { minWidth: `${0.8 * width}px`, maxWidth: `${1.15 * width}px` });
  return picture;
}

/** @param {TraceEvent} event */
function sentenceOf({ type, rule, kind, text, message }) {
  if (type === 'error') return t('parseError', { message });
  if (type === 'match') return t('match', { rule: nameOf(rule), kind, text: shorten(text, 40) });
  return t(type === 'enter' ? 'enterRule' : 'exitRule', { rule: nameOf(rule) });
}

/**
 * @param {Trace} trace
 * @param {string} dialect
 * @returns {import('./panes.js').View}
 */
export function parserView(trace, dialect) {
  const rules = element('ol');
  const stackPane = titledPane('rule-stack', t('ruleStack'), rules);
  const treePane = pane('growing-tree', t('parseTree'));
  const production = element('code', { id: 'production' });

  return {
    panes: [stackPane, treePane, production],
    async sceneAt(index, signal) {
      const events = await trace.upTo(index, EVENTS_BACK, signal, startsTopStatement);
      const event = events[events.length - 1];
      return {
        sentence: sentenceOf(event),
        span: event,
        show() {
          const { root, stack, current } = derive(events);
          const names = stack.map(({ label }) => nameOf(label));
          if (!startsTopStatement(events[0])) names.splice(1, 0, '…');
          rules.replaceChildren(...names.map((name) => element('li', {}, name)));
          reveal(stackPane, rules.lastElementChild ?? undefined);
          const body = PRODUCTIONS[dialect][event.rule];
          production.textContent = body ? `${event.rule} = ${body}` : '';
          treePane.replaceChildren(drawTree(root, current));
          reveal(treePane, treePane.querySelector('.current') ?? undefined);
        },
      };
    },
  };
}
