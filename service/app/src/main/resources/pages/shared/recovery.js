// Notices when the cause of a failed request has gone, so that its message can go too.
import { ApiError, request } from './api.js';
import { onNewKey } from './key.js';

const [FIRST_PAUSE, LONGEST_PAUSE, PROBE_TIMEOUT] = [3000, 10_000, 5000];

/**
 * A proxy answers with 502 to 504 for a server that is down. Locus's own refusals have a code.
 * @param {ApiError} error
 */
const isOutage = ({ status, code }) => status === 0 || (status >= 502 && status <= 504 && !code);

/**
 * Calls the listener once, when a server that was out of reach answers or a missing key is given. Other failures do not
 * go by themselves.
 * @param {unknown} error
 * @param {AbortSignal} signal ends the wait
 * @param {() => void} listener
 */
export function onRecovery(error, signal, listener) {
  if (!(error instanceof ApiError)) return;
  if (error.status === 401) onNewKey(listener, { signal, once: true });
  else if (isOutage(error)) void waitForServer(signal).then(() => signal.aborted || listener());
}

/** @param {AbortSignal} signal */
async function waitForServer(signal) {
  for (let pause = FIRST_PAUSE; ; pause = Math.min(LONGEST_PAUSE, 1.5 * pause)) {
    // Add a random delay, so that a whole class does not come back at the same moment.
    await new Promise((resolve) => setTimeout(resolve, pause + 500 * Math.random()));
    if (signal.aborted || (await request('/health', { timeout: PROBE_TIMEOUT }).then(() => true, () => false))) return;
  }
}
