// Places the states of the lexer's automaton. It knows no state by name, so it follows any change to the tables.

/**
 * @typedef {{id: number, start: boolean, accepts: string | null}} State
 * @typedef {{from: number, to: number, label: string}} Edge
 * @typedef {{states: State[], edges: Edge[]}} Automaton
 * @typedef {{column: number, y: number}} Place the start is in column 0, and columns to its left are negative
 */

const [CLOSE_ROW, LOOSE_ROW] = [23, 52];

/**
 * The start state has too many successors for one column, so it stands in the middle. To its left are the plain
 * chains, such as operators, in close rows. To its right are the parts with loops or crossings, which need more room.
 * Any further start state has its own rows below those.
 * @param {Automaton} automaton
 * @returns {Map<number, Place>}
 */
export function layOut({ states, edges }) {
  const starts = states.filter(({ start }) => start).map(({ id }) => id);
  /** @type {Map<number, number[]>} The tree of shortest paths. A map's loop also visits the keys added during it. */
  const children = new Map(starts.map((id) => [id, []]));
  const treeEdges = new Set();
  for (const [id, below] of children) {
    for (const edge of edges.filter(({ from }) => from === id)) {
      if (children.has(edge.to)) continue;
      children.set(edge.to, []);
      below.push(edge.to);
      treeEdges.add(edge);
    }
  }
  const crossings = edges.filter((edge) => !treeEdges.has(edge));
  /** @type {(id: number) => number[]} */
  const subtree = (id) => [id, ...(children.get(id) ?? []).flatMap(subtree)];
  const crossingsOf = (/** @type {number} */ id) =>
    crossings.filter(({ from, to }) => subtree(id).some((member) => member === from || member === to));

  /** @type {Map<number, Place>} */
  const places = new Map();
  /**
   * Puts each state level with its first child, and gives the height of the next free row.
   * @type {(id: number, column: number, y: number, row: number) => number}
   */
  const put = (id, column, y, row) => {
    places.set(id, { column, y });
    const next = column + (column < 0 ? -1 : 1);
    return Math.max(y + row, (children.get(id) ?? []).reduce((top, child) => put(child, next, top, row), y));
  };
  /** @type {(roots: number[], column: number, row: number) => number} */
  const putCentred = (roots, column, row) => {
    const height = roots.reduce((top, id) => put(id, column, top, row), 0);
    const top = (row - height) / 2 - (column > 0 ? (starts.length - 1) * row / 2 : 0);
    return roots.reduce((y, id) => put(id, column, y, row), top);
  };

  const [main, ...others] = starts;
  const branches = children.get(main) ?? [];
  // Branches that share a crossing become neighbours, so that it passes no other state.
  const tangled = new Set(branches.flatMap((id) =>
    branches.filter((other) => crossingsOf(id).some((edge) => crossingsOf(other).includes(edge)))));
  places.set(main, { column: 0, y: 0 });
  putCentred(branches.filter((id) => !tangled.has(id)), -1, CLOSE_ROW);
  others.reduce((y, id) => put(id, 1, y, LOOSE_ROW), putCentred([...tangled], 1, LOOSE_ROW));
  return places;
}
