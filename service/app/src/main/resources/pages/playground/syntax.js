// Turns the server's two trees into the one shape that is drawn.
import { tokenStyle } from '../shared/fml.js';
import { language } from '../shared/i18n.js';
import { between } from './spans.js';
import { t } from './text.js';
import { FIELDS, NODE_TYPES, RULES } from './tree-words.js';

/**
 * @import {Span} from '../shared/api.js'
 * @typedef {Span & {type: string} & Record<string, any>} AstNode
 * @typedef {Span & {kind: string, terminal: boolean, text?: string, children: number[]}} ParseNode
 * @typedef {{label: string, style: string, span: Span, children: TreeNode[], role?: string, title?: string}} TreeNode
 */

const MAX_CHILDREN = 40;
/** @type {Record<string, string>} */
const STYLES = {
  Number: 'cm-number', Constant: 'cm-atom', NamedColor: 'cm-atom', Call: 'cm-builtin', Variable: '', Unary: '', Power: '',
};
const UNNAMED_FIELDS = ['operand', 'base', 'exponent', 'value', 'call'];

/**
 * @param {Record<string, string>} chinese
 * @param {string} name of the server's, which is shown as it is if it has no translation
 */
const translated = (chinese, name) => (language() === 'zh' && chinese[name]) || name;

/**
 * Gathers many siblings into groups, so that opening a node never draws thousands.
 * @param {TreeNode[]} nodes
 * @returns {TreeNode[]}
 */
function grouped(nodes) {
  if (nodes.length <= MAX_CHILDREN) return nodes;
  const groups = [];
  for (let start = 0; start < nodes.length; start += MAX_CHILDREN) {
    const children = nodes.slice(start, start + MAX_CHILDREN);
    groups.push({ label: '…', style: 'rule', span: between(children[0].span, children[children.length - 1].span), children });
  }
  return grouped(groups);
}

/**
 * A chain is drawn as the course draws it, with two operands to each operator, unless that would be too deep to read.
 * @param {AstNode} chain
 * @returns {TreeNode}
 */
function fromChain(chain) {
  /** @type {TreeNode[]} */
  const operands = chain.operands.map(fromAst);
  if (operands.length > MAX_CHILDREN) {
    const children = grouped(operands.map((operand, i) => ({ ...operand, role: chain.operators[i - 1] })));
    return { label: translated(NODE_TYPES, chain.type), style: 'rule', span: chain, children };
  }
  const root = operands.reduce((left, right, i) =>
    ({ label: chain.operators[i - 1], style: '', span: chain.spans[i - 1], children: [left, right] }));
  return { ...root, span: chain };
}

/** @param {AstNode} node */
function labelOf(node) {
  const type = translated(NODE_TYPES, node.type);
  switch (node.type) {
    case 'Number': return String(node.value ?? '∞');
    case 'Power': return '**';
    case 'Assign': return `${node.name} =`;
    case 'Def': return `${type} ${node.name}(${node.parameters.join(', ')})`;
    case 'For': return `${type} ${node.variable}`;
    case 'ForIn': return t('forIn', { variables: node.variables.join(', ') });
    default: return node.operator ?? node.name ?? type;
  }
}

/**
 * @param {AstNode} node
 * @returns {TreeNode}
 */
export function fromAst(node) {
  if (node.type === 'Chain') return fromChain(node);
  const children = Object.entries(node).flatMap(([field, value]) => {
    const role = Array.isArray(value) || UNNAMED_FIELDS.includes(field) ? undefined : translated(FIELDS, field);
    return [value].flat().filter((child) => child?.type).map((child) => ({ ...fromAst(child), role }));
  });
  const style = STYLES[node.type] ?? 'cm-keyword';
  return { label: labelOf(node), title: translated(NODE_TYPES, node.type), style, span: node, children: grouped(children) };
}

/**
 * @param {ParseNode[]} nodes
 * @param {ParseNode} node
 * @returns {TreeNode}
 */
export function fromParseTree(nodes, node) {
  const { kind, terminal, text } = node;
  const children = grouped(node.children.map((child) => fromParseTree(nodes, nodes[child])));
  const style = terminal ? tokenStyle(kind) : kind === 'error' ? 'cm-error' : 'rule';
  return { label: text || translated(RULES, kind), title: kind, style, span: node, children };
}
