/**
 * @typedef {object} Shape a subtree's outline, measured from the centre of its root
 * @property {number[]} left the left edge at each depth
 * @property {number[]} right
 * @property {number[]} offsets of the root's children
 */

const GAP = 8;

/**
 * Packs subtrees side by side as closely as their outlines allow, and centres their parent above them.
 * @param {number} width of the parent
 * @param {Shape[]} subtrees
 * @returns {Shape}
 */
export function pack(width, subtrees) {
  /** @type {number[]} */
  const left = [];
  /** @type {number[]} */
  const right = [];
  const places = subtrees.map((subtree) => {
    const place = Math.max(0, ...subtree.left.slice(0, right.length).map((edge, depth) => right[depth] + GAP - edge));
    subtree.left.forEach((edge, depth) => (left[depth] ??= edge + place));
    subtree.right.forEach((edge, depth) => (right[depth] = edge + place));
    return place;
  });
  const middle = (places.at(-1) ?? 0) / 2;
  const centred = (/** @type {number[]} */ xs) => xs.map((x) => x - middle);
  return { left: [-width / 2, ...centred(left)], right: [width / 2, ...centred(right)], offsets: centred(places) };
}
