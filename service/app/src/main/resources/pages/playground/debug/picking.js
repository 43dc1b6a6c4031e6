// Turns a click on the picture, or Enter, into a pixel for /trace to look up.
import { byId } from '../../shared/dom.js';
import { chosenOptions } from '../options.js';
import { shownPicture } from '../viewer.js';

/** @typedef {{pixel: {x: number, y: number}, within: number, showRing: () => void}} Pick */

// These are in pixels of the screen. A curve is often one pixel wide, so a click may miss it by a little.
const [LONGEST_CLICK, MOUSE_REACH, FINGER_REACH] = [5, 6, 14];
const MOST_WITHIN = 16;

const viewer = byId('viewer', HTMLElement);
const image = byId('picture', HTMLImageElement);
const ring = byId('picked', HTMLElement);

export const hideRing = () => (ring.hidden = true);

/**
 * @param {number} clientX
 * @param {number} clientY
 * @param {number} reach
 * @returns {Pick | undefined}
 */
function pickAt(clientX, clientY, reach) {
  const picture = shownPicture();
  if (!picture || image.classList.contains('outdated')) return undefined;
  const { width, height, origin, yUp } = picture;
  const box = image.getBoundingClientRect();
  const zoom = box.width / width;
  const [column, row] = [Math.floor((clientX - box.left) / zoom), Math.floor((clientY - box.top) / zoom)];
  if (column < 0 || row < 0 || column >= width || row >= height) return undefined;
  // Fit places the points anew, so the pixels that they ink count from the corner of the picture.
  const zero = 'fit' in chosenOptions() ? { x: 0, y: yUp ? height - 1 : 0 } : origin;
  return {
    pixel: { x: column - zero.x, y: yUp ? zero.y - row : row - zero.y },
    within: Math.min(MOST_WITHIN, Math.ceil(reach / zoom)),
    showRing() {
      Object.assign(ring.style, { left: `${(100 * (column + 0.5)) / width}%`, top: `${(100 * (row + 0.5)) / height}%` });
      ring.hidden = false;
    },
  };
}

/** @param {(pick: Pick) => void} listener */
export function onPick(listener) {
  /** @type {PointerEvent | undefined} The press that may still become a click, and not a drag or a pinch. */
  let press;
  /** @type {(x: number, y: number, reach: number) => void} */
  const report = (x, y, reach) => {
    const pick = pickAt(x, y, reach);
    if (pick) listener(pick);
  };
  viewer.addEventListener('pointerdown', (event) => (press = event.isPrimary && event.button === 0 ? event : undefined));
  viewer.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > LONGEST_CLICK) press = undefined;
  });
  viewer.addEventListener('pointerup', ({ pointerType }) => {
    if (press) report(press.clientX, press.clientY, pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH);
    press = undefined;
  });
  viewer.addEventListener('keydown', ({ key }) => {
    const { left, top, width, height } = viewer.getBoundingClientRect();
    // The arrows move the picture 30 pixels at a time, so the reach is as great as a finger's.
    if (key === 'Enter') report(left + width / 2, top + height / 2, FINGER_REACH);
  });
}
