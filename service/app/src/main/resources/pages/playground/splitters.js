import { byId } from '../shared/dom.js';

const workspace = byId('workspace', HTMLElement);
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -4, ArrowUp: -4, ArrowRight: 4, ArrowDown: 4 };

/**
 * @param {'columns' | 'rows'} id of the bar, and of the CSS variable that it sets
 * @param {number} percent
 * @returns {(percent: number) => void} moves it
 */
export function splitter(id, percent) {
  const bar = byId(id, HTMLElement);
  const moveTo = (/** @type {number} */ wanted) => {
    percent = Math.min(80, Math.max(20, wanted));
    workspace.style.setProperty(`--${id}`, `${percent}%`);
    bar.setAttribute('aria-valuenow', percent.toFixed());
  };
  moveTo(percent);
  bar.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    bar.setPointerCapture(event.pointerId);
  });
  bar.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (!bar.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = workspace.getBoundingClientRect();
    moveTo(100 * (id === 'columns' ? (clientX - left) / width : (clientY - top) / height));
  });
  bar.addEventListener('keydown', ({ key }) => moveTo(percent + (STEPS[key] ?? 0)));
  return moveTo;
}
