// A class whose results and adjustments are on the server, in the form that the grading page shows.
import { isChange } from '../grading/adjustment-store.js';
import { isSameTarget, rowsOf } from '../grading/adjustments.js';
import { readClass } from '../grading/batch.js';
import { keyOf, Run } from '../grading/run.js';
import { ApiError, request } from '../shared/api.js';
import { language } from '../shared/i18n.js';
import { ask, route } from './course.js';

/**
 * @import {Row} from '../grading/adjustment-store.js'
 * @import {Finding, GradedClass, Result} from '../grading/grades.js'
 * @import {Call} from '../shared/api.js'
 */

// Each save is a decision in a mark's history, so one is made when a field is left, or after a long pause.
const TYPING_PAUSE = 1500;

export class LiveRun extends Run {
  /** Counts the changes, so that results which were fetched before one are not shown after it. */
  edits = 0;
  /** @type {Row[]} Only what this page has changed is sent, so that two instructors do not undo each other's work. */
  #unsent = [];
  #sending = Promise.resolve();
  #timer = 0;

  /**
   * @param {string} title
   * @param {GradedClass} graded
   * @param {File | null} sheet
   */
  constructor(title, graded, sheet) {
    const inputs = { submissions: new File([], title), ...(sheet && { sheet }) };
    super({ inputs, options: { lang: language() }, isSample: false }, graded, { reference: route, submissions: route, maxScore: graded.summary.maxScore, name: title, isSample: false });
  }

  get isSaved() {
    return this.#unsent.length === 0;
  }

  /** @override */
  get isStored() {
    return true;
  }

  /** @override */
  rows() {
    return [...this.results().flatMap(rowsOf).filter((row) => !this.#unsent.some((change) => isSameTarget(change, row))), ...this.#unsent.filter(isChange)];
  }

  /**
   * @override
   * @param {Row[]} changes
   */
  adjust(changes) {
    const results = this.results();
    // The server then knows that work which has come in since was not seen.
    const seen = (/** @type {Row} */ { student }) => results.find((result) => result.student === student)?.history.findLast(({ type, waiting }) => type === 'attempt' && !waiting)?.time ?? new Date(0).toISOString();
    this.#unsent = [...this.#unsent.filter((row) => !changes.some((change) => isSameTarget(change, row))), ...changes.map((change) => ({ ...change, time: seen(change) }))];
    this.edits++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.follow(), TYPING_PAUSE);
  }

  /**
   * What may not have arrived stays unsent, and goes with the next call.
   * @override
   */
  mark() {
    this.#sending = this.#sending.catch(() => {}).then(async () => {
      const rows = this.#unsent;
      if (!rows.length) return;
      const forget = () => (this.#unsent = this.#unsent.filter((row) => !rows.includes(row)));
      /** @type {{results: Result[], warnings: Finding[]}} */
      const { results, warnings } = await ask(`${route}/adjustments`, { json: { adjustments: rows.map((row) => ({ ...row, score: row.score ?? null })) } }).catch((error) => {
        if (error instanceof ApiError && error.status === 400) forget();
        throw error;
      });
      forget();
      this.#show(results);
      if (warnings.length) throw new ApiError(400, { detail: warnings.map(({ message }) => message).join(' ') });
    });
    return this.#sending;
  }

  /** @param {Result[]} changed */
  #show(changed) {
    for (const shown of this.results()) {
      const result = changed.find(({ student }) => student === shown.student);
      if (result) this.adjusted.set(keyOf(shown), { ...result, name: shown.name, files: shown.files });
    }
    this.edits++;
    this.onMarks();
  }

  /**
   * @override
   * @param {Call} call
   */
  async files(call) {
    await this.mark();
    return (await fetchClass(this.request.inputs.sheet ?? null, call)).files;
  }

  /**
   * Here reading a file stores it.
   * @override
   * @param {Blob} adjustments
   * @param {Call} call
   */
  async read(adjustments, call) {
    const form = new FormData();
    form.set('adjustments', adjustments);
    /** @type {{results: Result[], warnings: Finding[]}} */
    const { results, warnings } = await ask(`${route}/adjustments`, { ...call, form });
    this.#show(results);
    return { rows: results.flatMap(rowsOf), warnings };
  }

  /**
   * The results change as students hand in, so no download stays current.
   * @override
   * @returns {'never'}
   */
  saved() {
    return 'never';
  }
}

/**
 * @param {File | null} sheet to be filled in
 * @param {Call} [call]
 * @returns {Promise<GradedClass>}
 */
export async function fetchClass(sheet, call = {}) {
  const form = new FormData();
  if (sheet) form.set('sheet', sheet);
  return readClass(await request(`${route}/results?files=true`, { ...call, ...(sheet && { form }), accept: 'application/json' }));
}
