import { ApiError, request } from '../shared/api.js';

const ATTEMPTS = 4;

/**
 * Sends a request, and retries it a few times if a busy server answers with Retry-After.
 * @param {string} path
 * @param {import('../shared/api.js').Call} call
 * @param {(refusal: ApiError) => void} [onWait]
 */
export async function requestWithRetry(path, call, onWait) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(path, call);
    } catch (error) {
      if (!(error instanceof ApiError && error.retryAfter) || attempt === ATTEMPTS) throw error;
      onWait?.(error);
      // Add a random delay, so that a whole class does not retry at the same moment.
      const delay = 1000 * (error.retryAfter + Math.random() / 2);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
