import { ApiError, request } from '../shared/api.js';

const ATTEMPTS = 4;

/**
 * A request that is sent again, a few times, when a busy server asks for that.
 * @param {string} path
 * @param {import('../shared/api.js').Call} call
 * @param {(refusal: ApiError) => void} [onWait]
 */
export async function patientRequest(path, call, onWait) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(path, call);
    } catch (error) {
      if (!(error instanceof ApiError && error.retryAfter) || attempt === ATTEMPTS) throw error;
      onWait?.(error);
      // Spread out, so that a whole class does not come back at once.
      const delay = 1000 * (error.retryAfter + Math.random() / 2);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
