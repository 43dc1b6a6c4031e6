// Covers the picture with the part of it that has been drawn so far.
import { ApiError } from '../../shared/api.js';
import { byId } from '../../shared/dom.js';
import { without } from '../link.js';
import { notifyFailure } from '../notice.js';
import { requestWithRetry } from '../retry.js';
import { readPicture, shownPicture } from '../viewer.js';

/** @import {Picture} from '../viewer.js' */

/** How strongly the rest of the drawing shows through, so that there is still something to click on. */
const REST_OPACITY = 0.16;
const TIMEOUT = 30_000;

const canvas = byId('replay', HTMLCanvasElement);
const overlay = byId('overlay', HTMLElement);
const image = byId('picture', HTMLImageElement);

/** @type {import('../link.js').Work | undefined} */
let work;
/** @type {number | undefined} */
let wanted;
let latest = new AbortController();
let mostPoints = Infinity;
let fetching = false;
/** @type {{points: number, picture: Picture, bitmap: ImageBitmap} | undefined} */
let part;

/** The part has a canvas of its own size, so it is aligned with the whole by their origins. */
function paint() {
  canvas.hidden = wanted === undefined || !part;
  // A run that ends in an error has no whole picture, but its parts are just what its author needs to see.
  const finished = image.classList.contains('outdated') ? undefined : shownPicture();
  overlay.classList.toggle('alone', !canvas.hidden && !finished);
  if (canvas.hidden || !part) return;
  const { picture, bitmap, points } = part;
  const whole = finished ?? picture;
  Object.assign(canvas, { width: whole.width, height: whole.height }).dataset.points = String(points);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.imageSmoothingEnabled = false;
  // An automatic canvas has a margin, so its corner has the colour of the background.
  context.drawImage(bitmap, 0, 0, 1, 1, 0, 0, whole.width, whole.height);
  const ratio = whole.scale / picture.scale;
  const [x, y] = [whole.origin.x - picture.origin.x * ratio, whole.origin.y - picture.origin.y * ratio];
  context.drawImage(bitmap, x, y, picture.width * ratio, picture.height * ratio);
  context.globalAlpha = REST_OPACITY;
  if (finished) context.drawImage(image, 0, 0);
}

/** Has one request under way at a time, so that dragging the slider shows pictures as fast as the server makes them. */
async function catchUp() {
  if (fetching) return;
  fetching = true;
  while (work && wanted !== undefined && wanted !== part?.points) {
    const [points, { signal }, { source, options }] = [wanted, latest, work];
    try {
      const json = { source, ...without(options, 'optimize'), points };
      const reply = await requestWithRetry('/render', { json, signal, timeout: TIMEOUT });
      const picture = await readPicture(reply, options.yAxis === 'up');
      URL.revokeObjectURL(picture.url);
      const bitmap = await createImageBitmap(picture.png);
      signal.throwIfAborted();
      part?.bitmap.close();
      part = { points, picture, bitmap };
    } catch (error) {
      if (signal.aborted) continue;
      const inProgram = error instanceof ApiError && error.diagnostics.length > 0;
      // The server stops a run only at a further point. So after its last point, a wrong program runs into its error.
      if (inProgram && points > 0 && mostPoints === Infinity) {
        mostPoints = points - 1;
        wanted &&= Math.min(wanted, mostPoints);
        continue;
      }
      wanted = undefined;
      if (!inProgram) notifyFailure(error);
    }
    paint();
  }
  fetching = false;
}

/** @param {number} [points] how many to show; without it, the whole picture shows */
export function replay(points) {
  wanted = points && Math.min(points, mostPoints);
  if (points === undefined || canvas.hidden) paint();
  catchUp();
}

/** @param {import('../link.js').Work} [next] the program to replay from now on */
export function startReplay(next) {
  latest.abort();
  latest = new AbortController();
  part?.bitmap.close();
  [work, part, mostPoints] = [next, undefined, Infinity];
  replay();
}

image.addEventListener('load', paint);
new MutationObserver(paint).observe(image, { attributeFilter: ['class'] });
