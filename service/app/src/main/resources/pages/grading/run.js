import { request as send } from '../shared/api.js';
import { isChange, store, storedRows } from './adjustment-store.js';
import { csvOf, isSameStudent, isSameTarget, rowsOf } from './adjustments.js';
import { postClass } from './batch.js';
import { fingerprint } from './files.js';

/**
 * @import {Call} from '../shared/api.js'
 * @import {Owner, Row} from './adjustment-store.js'
 * @import {Finding, GradedClass, Question, Result} from './grades.js'
 * @typedef {'sheet' | 'reports'} Download
 * @typedef {object} Request
 * @property {{reference?: File, assignment?: File, submissions: File, sheet?: File, rubric?: Blob}} inputs
 * @property {Record<string, string>} options
 * @property {boolean} isSample
 */

/** The warnings that depend on the adjustments. */
const OF_ADJUSTMENTS = ['ADJUSTMENT_UNUSED', 'ADJUSTMENT_OUTDATED', 'NEEDS_REVIEW'];

/** @param {Pick<Result, 'student' | 'name'>} result */
export const keyOf = ({ student, name }) => JSON.stringify([student, name]);

/**
 * What the server needs of a grade to adjust it.
 * @param {Result | Question} grade
 */
const outlineOf = ({ name, file, verdict, score, maxScore, summary, checks, diagnostics }) =>
  ({ name, file, verdict, score, maxScore, summary, checks: checks.map((check) => ({ ...check, message: '' })), diagnostics: diagnostics.map(({ code }) => ({ code })) });

/**
 * What an adjustment changes in a grade.
 * @param {Result | Question} grade
 */
const marksOf = ({ score, verdict, summary, adjustment, automaticScore, automaticVerdict }) => ({ score, verdict, summary, adjustment, automaticScore, automaticVerdict });

/**
 * A graded class. It keeps what was sent, because the server stores nothing: to get downloads that hold the
 * instructor's adjustments, the same request is sent again with them.
 */
export class Run {
  /** Whether the form has changed since. */
  outdated = false;
  /** Called when the marks have followed an adjustment. */
  onMarks = () => {};
  /** @type {(error: unknown) => void} */
  onFailure = () => {};
  /** @type {Map<string, Result>} The results that adjustments have changed, by their keys. */
  adjusted = new Map();

  #graded;
  /** The downloads and warnings of the newest reply, and the adjustments that were sent for it. */
  #newest;
  /** @type {Finding[] | undefined} */
  #adjustmentWarnings;
  /** @type {Partial<Record<Download, string>>} The adjustments that were in each download when it was last saved. */
  #saved = {};
  #marking = Promise.resolve();
  #markedFor = '';

  /**
   * @param {Request} request
   * @param {Call} call
   */
  static async start(request, call) {
    const { inputs, options, isSample } = request;
    const graded = await postClass({ ...inputs, ...options }, call);
    const key = /** @type {File} */ (inputs.assignment ?? inputs.reference);
    const [reference, submissions] = await Promise.all([key, inputs.submissions].map((file) => (isSample ? 'sample' : fingerprint(file))));
    const run = new Run(request, graded, { reference, submissions, maxScore: graded.summary.maxScore, name: inputs.submissions.name, isSample });
    // If this fails, the class is still shown, and the next try says why.
    await run.mark().catch(() => {});
    return run;
  }

  /**
   * @param {Request} request
   * @param {GradedClass} graded
   * @param {Owner} owner
   */
  constructor(request, graded, owner) {
    this.request = request;
    this.owner = owner;
    this.summary = graded.summary;
    this.maxScore = graded.summary.maxScore;
    this.skipped = graded.skipped;
    this.similar = graded.similar ?? [];
    this.#graded = graded;
    this.#newest = { files: graded.files, warnings: graded.warnings, sent: '' };
  }

  get warnings() {
    const own = this.#adjustmentWarnings;
    return own ? [...this.#newest.warnings.filter(({ code }) => !OF_ADJUSTMENTS.includes(code)), ...own] : this.#newest.warnings;
  }

  /** Each student's result, with the instructor's adjustments. */
  results() {
    return this.#graded.results.map((result) => this.adjusted.get(keyOf(result)) ?? result);
  }

  /** @returns {Row[]} */
  rows() {
    return storedRows(this.owner);
  }

  /**
   * A student's adjustments, also those that the marks have yet to follow.
   * @param {Result} result
   */
  rowsFor(result) {
    const rows = this.rows();
    const own = rows.filter((row) => isSameStudent(row, result));
    const ofGroup = rows.filter(({ student, name }) => student === result.groupId && name === result.group);
    return [...own, ...ofGroup.filter(({ question }) => !own.some((row) => row.question === question))];
  }

  /** @param {Row[]} changes where one with neither a score nor a comment removes what is there */
  adjust(changes) {
    const results = this.#graded.results;
    const groups = results.filter((result) => result.group && changes.some((change) => isSameStudent(change, result)));
    const stored = this.rows();
    // Once one member is adjusted, the others need the group's row for themselves.
    const rows = stored.flatMap((row) => {
      const isGroupOf = (/** @type {Result} */ { group, groupId }) => row.student === groupId && row.name === group;
      const members = groups.some(isGroupOf) ? results.filter(isGroupOf).map(({ student, name }) => ({ ...row, student, name })) : undefined;
      return members?.filter((member) => !stored.some((other) => isSameTarget(other, member))) ?? row;
    });
    store(this.owner, [...rows.filter((row) => !changes.some((change) => isSameTarget(change, row))), ...changes.filter(isChange)]);
    this.follow();
  }

  /** Has the marks follow the adjustments, which another tab may have changed too. */
  follow() {
    this.mark().catch(this.onFailure);
  }

  /** Resolves once the marks are those of the adjustments as they are now. */
  mark() {
    this.#marking = this.#marking.catch(() => {}).then(async () => {
      const rows = this.rows();
      if (csvOf(rows) === this.#markedFor) return;
      const results = this.#graded.results.map((result) => {
        const { student, group, groupId, sheetRow, needsPerson, questions } = result;
        return { ...outlineOf(result), student, group, groupId, sheetRow, needsPerson, questions: questions?.map(outlineOf) };
      });
      /** @type {Pick<GradedClass, 'results' | 'summary' | 'warnings'>} */
      const reply = await (await send('/grade/adjust', { json: { results, adjustments: rows } })).json();
      const changed = new Map(reply.results.map((result) => [keyOf(result), result]));
      this.adjusted = new Map(this.#graded.results.flatMap((given) => {
        const marked = changed.get(keyOf(given));
        if (!marked) return [];
        const questions = given.questions?.map((question, i) => ({ ...question, ...marksOf(marked.questions?.[i] ?? question) }));
        const history = [...given.history, ...marked.history.filter(({ type }) => type === 'adjustment')];
        return [[keyOf(given), { ...given, ...marksOf(marked), band: marked.band, needsPerson: marked.needsPerson, sheetRow: marked.sheetRow, history, questions }]];
      }));
      this.summary = reply.summary;
      this.#adjustmentWarnings = reply.warnings;
      this.#markedFor = csvOf(rows);
      if (csvOf(this.rows()) === this.#markedFor) this.#noteReplacedScores(reply.results.flatMap(rowsOf));
      this.onMarks();
    });
    return this.#marking;
  }

  /**
   * With the score that it replaced, an adjustment that raised a mark gives way to better work in a later download.
   * @param {Row[]} applied
   */
  #noteReplacedScores(applied) {
    const rows = this.rows().map((row) => ({ replacedScore: applied.find((other) => isSameTarget(other, row))?.replacedScore, ...row }));
    if (csvOf(rows) !== this.#markedFor) store(this.owner, rows);
    this.#markedFor = csvOf(rows);
  }

  /**
   * The downloads, with the adjustments as they are now.
   * @param {Call} call
   */
  async files(call) {
    await this.mark();
    // The instructor can go on adjusting while the server works.
    while (this.#newest.sent !== csvOf(this.rows())) {
      const sent = csvOf(this.rows());
      const { files, warnings } = await this.#gradeWith(sent ? new Blob([sent]) : undefined, call);
      this.#newest = { files, warnings, sent };
    }
    return this.#newest.files;
  }

  /**
   * The server reads a file of adjustments and finds its students, so that it means the same here as on the command line.
   * @param {Blob} adjustments
   * @param {Call} call
   */
  async read(adjustments, call) {
    const { results, warnings } = await this.#gradeWith(adjustments, call);
    return { rows: results.flatMap(rowsOf), warnings };
  }

  /**
   * @param {Blob | undefined} adjustments a CSV
   * @param {Call} call
   */
  #gradeWith(adjustments, call) {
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
    return saved === undefined ? 'never' : saved === csvOf(this.rows()) ? 'current' : 'stale';
  }
}
