import { svg } from '../shared/dom.js';
import { linkToSource, makeCurrent, makeTabStop, panel, scrollTo } from './items.js';
import { pack } from './layout.js';
import { innermost } from './spans.js';
import { shorten, t } from './text.js';

/**
 * @import {TreeNode} from './syntax.js'
 * @typedef {{node: TreeNode, label: string, width: number, shape: import('./layout.js').Shape, below: Box[]}} Box
 * @typedef {{item: SVGElement, parent?: TreeNode, depth: number}} Drawn
 */

const [NODE_HEIGHT, ROW, NAMED_ROW, CHAR_WIDTH, MARGIN] = [21, 33, 46, 7.3, 10];
const NODES_AT_FIRST = 300;
const SMALLEST_SCALE = 0.75;

/** A Chinese character is about as wide as two Latin ones. */
const columnsOf = (/** @type {string} */ text) => text.length + (text.match(/[\u2e80-\u9fff\uff00-\uffef]/g)?.length ?? 0);

/**
 * The nodes that start open: level by level, while there is room.
 * @param {TreeNode} root
 */
function openAtFirst(root) {
  const shown = [root];
  const open = new Set();
  for (const node of shown) {
    if (shown.length + node.children.length > NODES_AT_FIRST) break;
    open.add(node);
    shown.push(...node.children);
  }
  return open;
}

/**
 * Draws a tree in the panel, and gives the function that shows the node at a place in the source.
 * @param {TreeNode} root
 * @returns {(place: import('./spans.js').Place) => void}
 */
export function showTree(root) {
  const open = openAtFirst(root);
  /** @type {Map<TreeNode, Drawn>} */
  const drawn = new Map();

  /**
   * @param {TreeNode} node
   * @returns {Box}
   */
  function measure(node) {
    const below = open.has(node) ? node.children.map(measure) : [];
    const label = shorten(node.label, 28) + (below.length < node.children.length ? ' ▸' : '');
    const width = Math.max(24, columnsOf(label) * CHAR_WIDTH + 12);
    const shape = pack(Math.max(width, columnsOf(node.role ?? '') * 6), below.map((box) => box.shape));
    return { node, label, width, below, shape };
  }

  /** @param {TreeNode} node */
  function toggle(node) {
    if (!node.children.length) return;
    if (!open.delete(node)) open.add(node);
    draw();
    drawn.get(node)?.item.focus();
  }

  /**
   * @param {TreeNode} node
   * @param {KeyboardEvent} event
   */
  function onKey(node, event) {
    const { parent, depth } = /** @type {Drawn} */ (drawn.get(node));
    const row = [...drawn].filter(([, other]) => other.depth === depth).map(([other]) => other);
    const at = row.indexOf(node);
    /** @type {Record<string, TreeNode | undefined>} */
    const moves = { ArrowUp: parent, ArrowDown: node.children[0], ArrowLeft: row[at - 1], ArrowRight: row[at + 1], Home: root };
    const toggles = event.key === 'Enter' || event.key === ' ';
    if (!toggles && !(event.key in moves)) return;
    event.preventDefault();
    if (toggles || (event.key === 'ArrowDown' && !open.has(node))) toggle(node);
    drawn.get(moves[event.key] ?? node)?.item.focus();
  }

  /**
   * @param {Box} box
   * @param {number} depth
   */
  function itemOf({ node, label, width, below }, depth) {
    const item = svg('g', {
      class: `node ${node.style}`,
      role: 'treeitem',
      'aria-level': depth + 1,
      'aria-label': [node.role, label].join(' ').trim(),
      'aria-expanded': node.children.length > 0 && String(below.length > 0),
    },
    svg('title', {}, node.title ?? label),
    svg('rect', { x: -width / 2, width, height: NODE_HEIGHT, rx: node.children.length ? 6 : NODE_HEIGHT / 2 }),
    svg('text', { y: NODE_HEIGHT / 2 }, label));
    linkToSource(item, node.span);
    // A touch screen has no hover, so the first tap on a node only marks its source.
    let folds = true;
    item.addEventListener('pointerdown', ({ pointerType }) => (folds = pointerType === 'mouse' || item === document.activeElement));
    item.addEventListener('click', () => folds && toggle(node));
    item.addEventListener('keydown', (event) => onKey(node, event));
    return item;
  }

  function draw() {
    drawn.clear();
    const top = measure(root);
    const [edges, nodes] = [svg('g', { 'aria-hidden': 'true' }), svg('g')];
    let bottom = 0;
    /** @type {(box: Box, x: number, y: number, depth: number, parent?: TreeNode) => void} */
    const put = (box, x, y, depth, parent) => {
      const item = itemOf(box, depth);
      item.setAttribute('transform', `translate(${x} ${y})`);
      nodes.append(item);
      drawn.set(box.node, { item, parent, depth });
      bottom = Math.max(bottom, y + NODE_HEIGHT);
      box.below.forEach((child, i) => {
        const [toX, toY, fromY] = [x + box.shape.offsets[i], y + rows[depth], y + NODE_HEIGHT];
        edges.prepend(svg('path', { d: `M${x} ${fromY}C${x} ${fromY + 9} ${toX} ${fromY + 1} ${toX} ${fromY + 12}V${toY}` }));
        if (child.node.role) edges.append(svg('text', { class: 'role', x: toX, y: toY - 8 }, child.node.role));
        put(child, toX, toY, depth + 1, box.node);
      });
    };
    const rows = rowHeights(top);
    put(top, 0, 0, 0);
    const left = Math.min(...top.shape.left) - MARGIN;
    const [width, height] = [Math.max(...top.shape.right) + MARGIN - left, bottom + 2 * MARGIN];
    const scale = Math.min(1.2, Math.max(SMALLEST_SCALE, Math.min(panel.clientWidth / width, panel.clientHeight / height)));
    panel.replaceChildren(svg('svg', {
      class: 'tree',
      role: 'tree',
      'aria-label': t('treeKeys'),
      viewBox: `${left} ${-MARGIN} ${width} ${height}`,
      width: Math.floor(width * scale),
      height: Math.floor(height * scale),
    }, edges, nodes));
  }

  draw();
  const { item } = /** @type {Drawn} */ (drawn.get(root));
  makeTabStop(item);
  scrollTo(item);
  return (place) => {
    const path = pathTo([root], place);
    const folded = path.slice(0, -1).filter((node) => !open.has(node));
    folded.forEach((node) => open.add(node));
    if (folded.length) draw();
    makeCurrent(drawn.get(path[path.length - 1])?.item);
  };
}

/**
 * The nodes from one of these down to the innermost that holds the place.
 * @param {TreeNode[]} nodes
 * @param {import('./spans.js').Place} place
 * @returns {TreeNode[]}
 */
function pathTo(nodes, place) {
  const node = nodes[innermost(nodes.map(({ span }) => span), place)];
  return node ? [node, ...pathTo(node.children, place)] : [];
}

/**
 * The distance from each level to the next, which is greater where the branches have names.
 * @param {Box} top
 */
function rowHeights(top) {
  const heights = [];
  for (let level = top.below; level.length; level = level.flatMap((box) => box.below)) {
    heights.push(level.some((box) => box.node.role) ? NAMED_ROW : ROW);
  }
  return heights;
}
