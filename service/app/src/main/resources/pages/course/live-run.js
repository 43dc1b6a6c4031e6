// A class whose results and adjustments are on the server, in the form that the grading page shows.
import { Adjustments, entriesOf } from '../grading/adjustments.js';
import { readClass } from '../grading/batch.js';
import { Run } from '../grading/run.js';
import { request } from '../shared/api.js';
import { language } from '../shared/i18n.js';
import { ask, route } from './course.js';

/**
 * @import {Adjustment} from '../grading/adjustment-store.js'
 * @import {Keeper} from '../grading/adjustments.js'
 * @import {Change, GradedClass} from '../grading/grades.js'
 * @import {Call} from '../shared/api.js'
 */

const TYPING_PAUSE = 400;

/**
 * The page applies adjustments itself, so that they show as they are typed. It needs each result as it was before them.
 * @template {{score: number | null, verdict: string, checks: {name: string}[], automaticScore?: number | null, automaticVerdict?: string, adjustment?: Change}} G
 * @param {G} grade
 * @returns {G}
 */
function unadjusted(grade) {
  const { adjustment, automaticScore = null, automaticVerdict = '', checks } = grade;
  return adjustment ? { ...grade, adjustment: undefined, score: automaticScore, verdict: automaticVerdict, checks: checks.filter(({ name }) => name !== 'adjustment') } : grade;
}

/** @param {[string, Adjustment][]} entries */
const rowsOf = (entries) => new Map(entries.flatMap(([student, adjustment]) =>
  Object.entries({ '': adjustment, ...adjustment.questions }).map(([question, { score, comment }]) =>
    /** @type {[string, object]} */ ([JSON.stringify({ student, question }), { student, question, score, comment }]))));

/**
 * Sends only what this page has changed, so that two instructors do not undo each other's work.
 * @implements {Keeper}
 */
export class ServerKeeper {
  /** @type {[string, Adjustment][]} */
  #entries = [];
  /** @type {Map<string, object>} */
  #unsent = new Map();
  #sending = Promise.resolve();
  #timer = 0;
  /** Counts the changes, so that results which were fetched before one are not shown after it. */
  edits = 0;

  /** @param {(error: unknown) => void} onFailure */
  constructor(onFailure) {
    this.onFailure = onFailure;
  }

  get isSaved() {
    return this.#unsent.size === 0;
  }

  read() {
    return this.#entries;
  }

  /** @param {[string, Adjustment][]} entries as the server has them */
  reset(entries) {
    this.#entries = entries;
  }

  /** @param {[string, Adjustment][]} entries */
  write(entries) {
    const [before, after] = [rowsOf(this.#entries), rowsOf(entries)];
    for (const key of new Set([...before.keys(), ...after.keys()])) {
      if (JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key))) this.#unsent.set(key, after.get(key) ?? JSON.parse(key));
    }
    this.#entries = entries;
    this.edits++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save().catch(this.onFailure), TYPING_PAUSE);
  }

  /** What fails stays unsent, and goes with the next call. */
  save() {
    this.#sending = this.#sending.catch(() => {}).then(async () => {
      const rows = [...this.#unsent];
      if (rows.length) await request(`${route}/adjustments`, { json: { adjustments: rows.map(([, row]) => row) } });
      rows.forEach(([key, row]) => this.#unsent.get(key) === row && this.#unsent.delete(key));
    });
    return this.#sending;
  }
}

export class LiveRun extends Run {
  /**
   * @param {string} title
   * @param {GradedClass} graded
   * @param {ServerKeeper} keeper
   * @param {File | null} sheet
   */
  constructor(title, graded, keeper, sheet) {
    keeper.reset(graded.results.flatMap(entriesOf));
    const results = graded.results.map((result) => ({ ...unadjusted(result), questions: result.questions?.map(unadjusted) }));
    const owner = { reference: route, submissions: route, maxScore: graded.summary.maxScore, name: title, isSample: false };
    const inputs = { submissions: new File([], title), ...(sheet && { sheet }) };
    super({ inputs, options: { lang: language() }, isSample: false }, { ...graded, results }, new Adjustments(owner, keeper));
    this.keeper = keeper;
  }

  /** @override */
  get isStored() {
    return true;
  }

  /**
   * @override
   * @param {Call} call
   */
  async files(call) {
    await this.keeper.save();
    return (await fetchClass(this.request.inputs.sheet ?? null, call)).files;
  }

  /**
   * @override
   * @param {Blob | undefined} adjustments
   * @param {Call} call
   */
  async gradeWith(adjustments, call) {
    const form = new FormData();
    form.set('adjustments', adjustments ?? '');
    const { warnings } = await ask(`${route}/adjustments`, { ...call, form });
    return { ...(await fetchClass(null, call)), warnings };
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
