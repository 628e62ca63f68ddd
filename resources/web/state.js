import { save } from './store.js';

/** @import {Note, Offer, Table} from './protocol.js' */

/**
 * A screen that the player has opened over the table's own.
 * @typedef {{name: 'lesson' | 'matches' | 'sign-up' | 'draw' | 'notes' | 'pin'}
 *   | {name: 'claim', seat: number}
 *   | {name: 'confirm', offer: Offer}
 *   | {name: 'letter', id: string}
 *   | {name: 'who', type: Note['type'], onTheSpot?: boolean}
 *   | {name: 'note', note: Note, isNew?: boolean, draft?: string}
 *   | {name: 'card', whyNot?: string}} Step
 */

/** What the page knows. It holds no rules: every view comes whole from the laptop. */
export const state = {
  /** @type {Table[] | undefined} */
  tables: undefined,
  /** The id of the table that is showing. */
  tab: '',
  /** @type {Step[]} The last one is showing, and Back returns to the one before. */
  trail: [],
  offline: false,
  /** Whether the laptop said so before it went. */
  turnedOff: false,
  /** Whether the laptop wants a room code. */
  denied: false,
  /** The latest refusal, for a few seconds. */
  error: '',
  /** Which secret is uncovered, if any. */
  uncovered: '',
};

export const changes = new EventTarget();

/** Nothing leads back to the secret card, since each opening of it has to be recorded. */
function trailToReturnTo() {
  return state.trail.filter(({ name }) => name !== 'card');
}

/** @param {Partial<typeof state>} changed */
export function update(changed = {}) {
  Object.assign(state, changed);
  if (changed.trail) save('place', { tab: state.tab, trail: trailToReturnTo() });
  changes.dispatchEvent(new Event('change'));
}

/** @returns {Step | undefined} */
export function currentStep() {
  return state.trail[state.trail.length - 1];
}

/** @param {Step} step */
export function goTo(step) {
  update({ trail: [...trailToReturnTo(), step] });
}

/** @param {Step} step Takes the place of the current one. */
export function replaceStep(step) {
  update({ trail: [...state.trail.slice(0, -1), step] });
}

export function goBack() {
  if (state.trail.length > 1) update({ trail: state.trail.slice(0, -1) });
  else goHome();
}

export function goHome() {
  update({ trail: [], uncovered: '' });
}

const errorMilliseconds = 8000;
let errorTimer = 0;

/** @param {string} error */
export function notify(error) {
  clearTimeout(errorTimer);
  errorTimer = setTimeout(() => update({ error: '' }), errorMilliseconds);
  update({ error });
}
