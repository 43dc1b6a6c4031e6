// How each stage of an analysis is divided into pages and shown.
import { element } from '../shared/dom.js';
import { tokenStyle } from '../shared/fml.js';
import { language } from '../shared/i18n.js';
import { makeCurrent } from './items.js';
import { operandsInChinese } from './operands.js';
import { innermost, startsBy } from './spans.js';
import { fromAst, fromParseTree } from './syntax.js';
import { showTable } from './table.js';
import { shorten, t } from './text.js';
import { showTree } from './tree.js';

/**
 * @import {Diagnostic, Span} from '../shared/api.js'
 * @import {Place} from './spans.js'
 * @import {TreeNode} from './syntax.js'
 *
 * @typedef {'tokens' | 'parseTree' | 'ast' | 'bytecode' | 'operations'} Stage
 * @typedef {Span & {address: number, opcode: string, operands: string}} Instruction
 * @typedef {Record<'repeated' | 'covered' | 'offCanvas' | 'cleared' | 'settings', number>} Removed
 *
 * @typedef {object} Analysis
 * @property {boolean} ok
 * @property {Diagnostic[]} diagnostics
 * @property {(Span & {kind: string, text: string, value?: number | null})[]} [tokens]
 * @property {import('./syntax.js').ParseNode[]} [parseTree]
 * @property {import('./syntax.js').AstNode} [ast]
 * @property {{name: string, instructions: Instruction[]}[]} [bytecode]
 * @property {{op: string, args: number[], line: number, span: Span}[]} [operations]
 * @property {{line: number, text: string}[]} [output]
 * @property {number} [outputOmitted]
 * @property {number} operationCount
 * @property {{steps: number, points: number, removed?: Removed}} stats
 *
 * @typedef {object} View
 * @property {number} pages
 * @property {string} unit what a page is called
 * @property {string} caption
 * @property {(page: number) => (place: Place) => void} show gives the function that points out a place's item
 * @property {(place: Place) => number} [pageAt]
 */

export const PAGE_ROWS = 200;

const placeOf = (/** @type {Span} */ { line, column }) => `${line}:${column}`;

/**
 * @template {Span} Item
 * @param {Item[]} items
 * @param {string} caption
 * @param {string[]} headings
 * @param {(item: Item, index: number) => Omit<import('./table.js').Row, 'span'>} rowOf
 * @param {(place: Place) => number} indexAt
 * @returns {View}
 */
function tableView(items, caption, headings, rowOf, indexAt) {
  return {
    pages: Math.ceil(items.length / PAGE_ROWS),
    unit: t('page'),
    caption,
    pageAt: (place) => Math.floor(indexAt(place) / PAGE_ROWS),
    show(page) {
      const first = page * PAGE_ROWS;
      const rows = showTable(headings, items.slice(first, first + PAGE_ROWS).map((span, i) => ({ span, ...rowOf(span, first + i) })));
      return (place) => makeCurrent(rows[indexAt(place) - first]);
    },
  };
}

/**
 * Shows one statement on each page, as the course prints its trees.
 * @template {Span} Statement
 * @param {Statement[]} statements
 * @param {string} caption
 * @param {(statement: Statement) => TreeNode} treeOf
 * @returns {View}
 */
function treeView(statements, caption, treeOf) {
  return {
    pages: statements.length,
    unit: t('statement'),
    caption,
    pageAt: (place) => statements.findLastIndex((statement) => startsBy(statement, place)),
    show: (page) => showTree(treeOf(statements[page])),
  };
}

/** @param {{op: string, args: number[]}} operation */
export function argumentsOf({ op, args }) {
  const cell = element('span', {}, args.join(', '));
  if (op === 'SET_COLOR' || op === 'SET_BG') {
    cell.appendChild(element('span', { class: 'swatch' })).style.background = `rgb(${args.join(' ')})`;
  }
  return cell;
}

/** @type {Record<Stage, (analysis: Analysis) => View>} */
export const VIEWS = {
  tokens: ({ tokens = [] }) => tableView(
    tokens,
    t('aboutTokens', { count: tokens.length }),
    ['#', t('kind'), t('lexeme'), t('value'), t('position')],
    (token, i) => ({
      style: tokenStyle(token.kind),
      cells: [String(i + 1), token.kind, shorten(token.text, 36), String(token.value ?? ''), placeOf(token)],
    }),
    (place) => tokens.findLastIndex((token) => token.text && startsBy(token, place))),

  parseTree: ({ parseTree: nodes = [] }) => treeView(
    nodes[0]?.children.map((child) => nodes[child]) ?? [], t('aboutParseTree'), (node) => fromParseTree(nodes, node)),

  ast: ({ ast }) => treeView(ast?.statements ?? [], t('aboutAst'), fromAst),

  bytecode({ bytecode = [] }) {
    // The first routine is the top level.
    const code = bytecode.flatMap(({ name, instructions }, i) =>
      instructions.map((instruction) => ({ name: i ? name : t('topLevel'), ...instruction })));
    const operandsOf = (/** @type {Instruction} */ item) => (language() === 'zh' ? operandsInChinese(item) : item.operands);
    return tableView(
      code,
      t('aboutBytecode', { count: code.length }),
      [t('address'), t('instruction'), t('operands'), t('position')],
      (item) => ({
        style: 'cm-keyword',
        cells: [`${shorten(item.name, 16)} ${item.address}`, item.opcode, shorten(operandsOf(item), 120), placeOf(item)],
      }),
      (place) => innermost(code, place));
  },

  // The analysis holds only the page that was asked for.
  operations: ({ operations = [], operationCount: count, stats: { removed } }) => ({
    pages: Math.ceil(count / PAGE_ROWS),
    unit: t('page'),
    caption: removed ? t('aboutOptimized', { count, ...removed }) : t('aboutOperations', { count }),
    show(page) {
      const rows = showTable(['#', t('operation'), t('arguments'), t('line')], operations.map((operation, i) => ({
        span: operation.span,
        style: operation.op === 'DRAW' ? 'cm-builtin' : 'cm-keyword',
        cells: [String(page * PAGE_ROWS + i + 1), operation.op, argumentsOf(operation), String(operation.line)],
      })));
      return (place) => {
        const at = innermost(operations.map(({ span }) => span), place);
        makeCurrent(rows[at >= 0 ? at : operations.findIndex(({ line }) => line === place.line)]);
      };
    },
  }),
};
