// Sends a class to the server, and reads the reply.
import { request } from '../shared/api.js';
import { UserError } from '../shared/message.js';
import { t } from './grades.js';
import { parseReply } from './reply.js';

/** @import {GradedClass} from './grades.js' */

// The worker starts with the page. If its script were fetched when a reply arrives, a server that stopped just after
// replying would cost the instructor the whole class.
const worker = new Worker('/assets/grading/reply-worker.js', { type: 'module' });
let workerFailed = false;
worker.addEventListener('error', () => (workerFailed = true));

/**
 * If the worker could not be loaded, the page parses the reply itself.
 * @param {Blob} reply
 * @returns {Promise<GradedClass | null>}
 */
function parse(reply) {
  if (workerFailed) return parseReply(reply);
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(parseReply(reply));
    worker.postMessage(reply, [port2]);
  }).finally(() => {
    port1.close();
    worker.onerror = null;
  });
}

/**
 * @param {Record<string, string | Blob>} fields of POST /grade/batch
 * @param {Pick<import('../shared/api.js').Call, 'signal' | 'onProgress'>} call
 */
export async function postClass(fields, call) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return readClass(await request('/grade/batch?files=true', { ...call, form, accept: 'application/json' }));
}

/** @param {Response} response */
export async function readClass(response) {
  const graded = await parse(await response.blob());
  if (!graded) throw new UserError(() => t('badReply'));
  return graded;
}
