// The picture, with zoom, pan and the coordinates under the pointer.
import { byId, element } from '../shared/dom.js';

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{picture: string, left: number, top: number, width: number, height: number}} Target its box is in pixels of the plane
 * @typedef {{png: Blob, url: string, width: number, height: number, origin: Point, scale: number, yUp: boolean}} Picture
 */

const viewer = byId('viewer', HTMLElement);
const image = byId('picture', HTMLImageElement);
const readout = byId('coordinates', HTMLElement);
const [MIN_ZOOM, MAX_ZOOM, ZOOM_STEP, PAN_STEP, MARGIN] = [0.05, 64, 1.5, 30, 12];

/** @type {Picture | undefined} */
let picture;
/** @type {Target | undefined} */
let target;
const targetImage = element('img', { id: 'target', alt: '', draggable: 'false', hidden: true });
viewer.append(targetImage);
let view = { x: 0, y: 0, zoom: 1 };
let movedByUser = false;
/** @type {Map<number, Point>} */
const pointers = new Map();

export const shownPicture = () => picture;

const centre = () => ({ x: viewer.clientWidth / 2, y: viewer.clientHeight / 2 });

/** @param {MouseEvent} event */
function pointOf({ clientX, clientY }) {
  const { left, top } = viewer.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/**
 * Where the target lies, in pixels of the picture.
 * @param {Picture} shown
 */
function targetBox({ origin, scale, yUp }) {
  if (!target) return { left: 0, top: 0, width: 0, height: 0 };
  const top = yUp ? origin.y + 1 - (target.top + target.height) * scale : origin.y + target.top * scale;
  return { left: origin.x + target.left * scale, top, width: target.width * scale, height: target.height * scale };
}

/** @param {Target | undefined} wanted a picture to lay over the program's */
export function showTarget(wanted) {
  target = wanted;
  targetImage.hidden = !wanted;
  if (wanted) targetImage.src = wanted.picture;
  place();
}

function place() {
  if (!picture) return;
  const { width, height } = picture;
  const box = targetBox(picture);
  if (!movedByUser) {
    const [left, top, right, bottom] = [Math.min(0, box.left), Math.min(0, box.top), Math.max(width, box.left + box.width), Math.max(height, box.top + box.height)];
    const room = Math.min((viewer.clientWidth - 2 * MARGIN) / (right - left), (viewer.clientHeight - 2 * MARGIN) / (bottom - top));
    // Zoom by a whole factor, so that all pixels have the same size.
    const zoom = room >= 1 ? Math.min(4, Math.floor(room)) : Math.max(MIN_ZOOM, room);
    view = { x: Math.round(centre().x - ((left + right) * zoom) / 2), y: Math.round(centre().y - ((top + bottom) * zoom) / 2), zoom };
  }
  const { x, y, zoom } = view;
  for (const layer of [image, byId('overlay', HTMLElement)]) {
    Object.assign(layer.style, { left: `${x}px`, top: `${y}px`, width: `${width * zoom}px`, height: `${height * zoom}px` });
  }
  const [left, top, wide, high] = [x + box.left * zoom, y + box.top * zoom, box.width * zoom, box.height * zoom].map((length) => `${length}px`);
  Object.assign(targetImage.style, { left, top, width: wide, height: high, scale: picture.yUp ? '1 -1' : '' });
  image.classList.toggle('magnified', zoom >= 2);
  byId('zoom-reset', HTMLElement).textContent = `${Math.round(zoom * 100)}%`;
}

/**
 * @param {number} dx
 * @param {number} dy
 */
function pan(dx, dy) {
  view = { ...view, x: view.x + dx, y: view.y + dy };
  movedByUser = true;
  place();
}

/** @param {number} factor */
function zoomBy(factor, about = centre()) {
  const zoom = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, view.zoom * factor));
  const growth = zoom / view.zoom - 1;
  view.zoom = zoom;
  viewer.classList.add('zoomed');
  pan((view.x - about.x) * growth, (view.y - about.y) * growth);
}

export function resetView() {
  viewer.classList.remove('zoomed');
  movedByUser = false;
  place();
}

/** @param {Point} point in the viewer */
function showCoordinates(point) {
  if (!picture) return;
  const { origin, scale, yUp } = picture;
  const column = Math.floor((point.x - view.x) / view.zoom);
  const row = Math.floor((point.y - view.y) / view.zoom);
  const digits = Math.min(12, Math.max(0, Math.ceil(Math.log10(scale))));
  const plane = (/** @type {number} */ pixels) => Number((pixels / scale).toFixed(digits));
  readout.textContent = `(${plane(column - origin.x)}, ${plane(yUp ? origin.y - row : row - origin.y)})`;
}

/**
 * Decodes a reply of /render, so that showing it does not flicker.
 * @param {Response} reply
 * @param {boolean} yUp
 * @returns {Promise<Picture>}
 */
export async function readPicture(reply, yUp) {
  const png = await reply.blob();
  const loaded = new Image();
  loaded.src = URL.createObjectURL(png);
  await loaded.decode();
  const [x, y] = (reply.headers.get('X-Locus-Origin') ?? '0,0').split(',').map(Number);
  const scale = Number(reply.headers.get('X-Locus-Scale') ?? 1);
  return { png, url: loaded.src, width: loaded.naturalWidth, height: loaded.naturalHeight, origin: { x, y }, scale, yUp };
}

/** @param {Picture} next */
export function showPicture(next) {
  if (picture) URL.revokeObjectURL(picture.url);
  picture = next;
  image.src = next.url;
  image.hidden = false;
  readout.textContent = '';
  place();
}

/** @param {boolean} outdated whether the program no longer gives this picture */
export function markOutdated(outdated) {
  image.classList.toggle('outdated', outdated);
  byId('outdated', HTMLElement).hidden = !(outdated && picture);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  '+': () => zoomBy(ZOOM_STEP),
  '=': () => zoomBy(ZOOM_STEP),
  '-': () => zoomBy(1 / ZOOM_STEP),
  0: resetView,
  ArrowLeft: () => pan(PAN_STEP, 0),
  ArrowRight: () => pan(-PAN_STEP, 0),
  ArrowUp: () => pan(0, PAN_STEP),
  ArrowDown: () => pan(0, -PAN_STEP),
};

viewer.addEventListener('keydown', (event) => {
  if (!(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  KEYS[event.key]();
  showCoordinates(centre());
});
viewer.addEventListener('wheel', (event) => {
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
  zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), pointOf(event));
}, { passive: false });
viewer.addEventListener('pointerdown', (event) => {
  if (event.button !== 0) return;
  viewer.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, pointOf(event));
  showCoordinates(pointOf(event));
});
viewer.addEventListener('pointermove', (event) => {
  const [before, now] = [pointers.get(event.pointerId), pointOf(event)];
  if (before) {
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const gap = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y) || 1;
    if (other) zoomBy(gap(now, other) / gap(before, other), other);
    else pan(now.x - before.x, now.y - before.y);
    pointers.set(event.pointerId, now);
  }
  showCoordinates(now);
});
viewer.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
viewer.addEventListener('mouseleave', () => (readout.textContent = ''));
viewer.addEventListener('dblclick', resetView);
byId('zoom-in', HTMLElement).addEventListener('click', KEYS['+']);
byId('zoom-out', HTMLElement).addEventListener('click', KEYS['-']);
byId('zoom-reset', HTMLElement).addEventListener('click', resetView);
new ResizeObserver(place).observe(viewer);
