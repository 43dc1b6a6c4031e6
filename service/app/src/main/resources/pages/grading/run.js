import { Adjustments } from './adjustments.js';
import { postClass } from './batch.js';
import { fingerprint } from './files.js';

/**
 * @import {Call} from '../shared/api.js'
 * @import {GradedClass} from './grades.js'
 * @typedef {'sheet' | 'reports'} Download
 * @typedef {object} Request
 * @property {{reference?: File, assignment?: File, submissions: File, sheet?: File, rubric?: Blob}} inputs
 * @property {Record<string, string>} options
 * @property {boolean} isSample
 */

/**
 * A graded class. It keeps what was sent, because the server stores nothing: to get downloads that hold the
 * instructor's adjustments, the same request is sent again with them.
 */
export class Run {
  /** Whether the form has changed since. */
  outdated = false;
  /** The first reply, which has no adjustments. */
  #automatic;
  /** The downloads and warnings of the newest reply, and the adjustments that were sent for it. */
  #newest;
  /** @type {Partial<Record<Download, string>>} The adjustments that were in each download when it was last saved. */
  #saved = {};

  /**
   * @param {Request} request
   * @param {Call} call
   */
  static async start(request, call) {
    const { inputs, options, isSample } = request;
    const graded = await postClass({ ...inputs, ...options }, call);
    const key = /** @type {File} */ (inputs.assignment ?? inputs.reference);
    const [reference, submissions] = await Promise.all([key, inputs.submissions].map((file) => (isSample ? 'sample' : fingerprint(file))));
    const owner = { reference, submissions, maxScore: graded.summary.maxScore, name: inputs.submissions.name, isSample };
    return new Run(request, graded, new Adjustments(owner));
  }

  /**
   * @param {Request} request
   * @param {GradedClass} graded
   * @param {Adjustments} adjustments
   */
  constructor(request, graded, adjustments) {
    this.request = request;
    this.adjustments = adjustments;
    this.maxScore = graded.summary.maxScore;
    this.skipped = graded.skipped;
    this.similar = graded.similar ?? [];
    this.#automatic = graded.results;
    this.#newest = { files: graded.files, warnings: graded.warnings, sent: '' };
  }

  get warnings() {
    return this.#newest.warnings;
  }

  /** Each student's result, with the instructor's adjustment if there is one. */
  results() {
    return this.#automatic.map((result) => this.adjustments.applyTo(result));
  }

  /**
   * The downloads, with the adjustments as they are now.
   * @param {Call} call
   */
  async files(call) {
    // The instructor can go on adjusting while the server works.
    while (this.#newest.sent !== this.adjustments.csv()) {
      const sent = this.adjustments.csv();
      const { files, warnings } = await this.gradeWith(sent ? new Blob([sent]) : undefined, call);
      this.#newest = { files, warnings, sent };
    }
    return this.#newest.files;
  }

  /**
   * @param {Blob | undefined} adjustments a CSV
   * @param {Call} call
   */
  gradeWith(adjustments, call) {
    const { inputs, options } = this.request;
    return postClass({ ...inputs, ...options, ...(adjustments && { adjustments }) }, call);
  }

  /** Whether the results are kept anywhere but in this page. */
  get isStored() {
    return false;
  }

  /** @param {Download} download */
  markSaved(download) {
    this.#saved[download] = this.#newest.sent;
  }

  /**
   * @param {Download} download
   * @returns {'never' | 'stale' | 'current'}
   */
  saved(download) {
    const saved = this.#saved[download];
    return saved === undefined ? 'never' : saved === this.adjustments.csv() ? 'current' : 'stale';
  }
}
