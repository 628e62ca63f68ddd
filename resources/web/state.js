/** @import {Entry, Table} from './protocol.js' */

/** @typedef {{type: 'catch' | 'challenge', earlier: boolean, replaces?: Entry}} Draft */

/** What the page knows. It holds no rules: every view comes whole from the laptop. */
export const state = {
  /** @type {Table[] | undefined} */
  tables: undefined,
  /** The id of the table that is showing. */
  tab: '',
  offline: false,
  /** @type {string | undefined} Why the laptop wants a room code. */
  denied: undefined,
  /** The latest refusal. */
  error: '',
  /** The latest confirmation. */
  receipt: '',
  /** Which secret is uncovered, if any. */
  uncovered: '',
  /** The seat whose PIN is being asked for, or 0. */
  claiming: 0,
  /** @type {Draft | undefined} The entry that is being written. */
  draft: undefined,
};

export const changes = new EventTarget();

/** @param {Partial<typeof state>} changed */
export function update(changed = {}) {
  Object.assign(state, changed);
  changes.dispatchEvent(new Event('change'));
}

const idleMilliseconds = 15_000;
let idleTimer = 0;

export function cover() {
  update({ uncovered: '', draft: state.draft?.replaces ? undefined : state.draft });
}

/** Covers whatever is private once the phone has not been touched for a while. */
export function coverWhenIdle() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => update({ uncovered: '', error: '', receipt: '', draft: undefined }), idleMilliseconds);
}
