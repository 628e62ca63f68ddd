// Moves wait here until the laptop answers them. Sending one twice is harmless, so each is sent until then.

import { link, send } from './link.js';
import { notify, state, update } from './state.js';
import { load, randomId, save } from './store.js';
import { texts } from './texts.js';

/** @import {Answer, Request, Table} from './protocol.js' */

/**
 * @typedef {object} Letter
 * @property {Request} request One that is `of` another changes the entry which that one makes.
 * @property {string} [sentence] What it is about. With one, a refusal is kept until the player has read it.
 * @property {boolean} [secret] Nothing of it may show outside the player's notes.
 * @property {boolean} [sent] The laptop may have it.
 * @property {boolean} [seatless] It waits until this phone has its seat back.
 * @property {string} [refusal]
 * @property {boolean} [question] The player can overrule the refusal.
 */

const retryMilliseconds = 5000;
const numbersKept = 50;

/** The id of the request that is on its way: one at a time keeps them in order. */
let travelling = '';

/** @returns {Letter[]} Read afresh each time, since another tab may have written. */
export function letters() {
  return load('outbox') ?? [];
}

/**
 * @param {Table} table
 * @returns {Request[]} What this player has done there, and the laptop's view does not show yet.
 */
export function waiting(table) {
  return letters()
    .filter(({ request, refusal }) => !refusal && request.match === table.id && request.as === table.seat)
    .map(({ request }) => request);
}

/**
 * @param {string} id
 * @param {Partial<Letter>} changed
 */
function amend(id, changed) {
  save(
    'outbox',
    letters().map((letter) => (letter.request.id === id ? { ...letter, ...changed } : letter)),
  );
}

/** @param {(request: Request) => boolean} isDone */
function remove(isDone) {
  save(
    'outbox',
    letters().filter(({ request }) => !isDone(request)),
  );
}

/** @param {string} id With whatever was to change its entry. */
export function discard(id) {
  remove((request) => request.id === id || request.of === id);
  update();
}

/** @param {Letter} letter Whose question the player has answered with yes. */
export function insist({ request }) {
  amend(request.id, { request: { ...request, check: false }, refusal: undefined, question: false });
  deliver();
  update();
}

/**
 * Keeps a move until it is delivered.
 * @param {Table} table
 * @param {{type: string, [field: string]: unknown}} move
 * @param {string} [sentence]
 * @returns {string} The id of its request.
 */
export function post(table, move, sentence) {
  const request = { ...move, match: table.id, as: table.seat, id: randomId() };
  if (move.type === 'ballot') remove(({ type, match }) => type === 'ballot' && match === table.id);
  save('outbox', [...letters(), { request, sentence, secret: table.screen === 'good-boy' && table.secret }]);
  deliver();
  update({ error: '' });
  return request.id;
}

/**
 * For what makes sense only now, and for PINs, which are never stored.
 * @param {{type: string, [field: string]: unknown}} request
 */
export function ask(request) {
  notify(send({ ...request, id: randomId() }) ? '' : texts.notSent);
}

function deliver() {
  const all = letters();
  const hasSeat = (/** @type {Request} */ { match, as }) =>
    state.tables?.some(({ id, seat }) => id === match && seat === as);
  const isDue = (/** @type {Letter} */ { request, refusal, seatless }) =>
    !refusal && (!seatless || hasSeat(request)) && !all.some((other) => other.request.id === request.of);
  const next = all.find(isDue);
  if (travelling || !next) return;
  const { of, ...request } = next.request;
  const made = numbersGiven().find(({ id }) => id === of);
  if (of && !made) {
    discard(request.id); // Its entry was never made.
    return deliver();
  }
  if (!send({ ...request, ...(made && { entry: made.entry }) })) return;
  travelling = next.request.id;
  amend(travelling, { sent: true });
}

/** @returns {{id: string, match: string, as: number, entry: number}[]} What the latest entries became, newest first. */
export function numbersGiven() {
  return load('numbers') ?? [];
}

/** @param {Answer} answer */
function settle({ id, type, text, again, seatless, question, entry }) {
  const letter = letters().find(({ request }) => request.id === id);
  if (id === travelling) travelling = '';
  if (letter && entry) {
    const { match, as } = letter.request;
    save('numbers', [{ id, match, as, entry }, ...numbersGiven()].slice(0, numbersKept));
  }
  if (letter && again) {
    if (!letter.secret) notify(text ?? '');
    setTimeout(deliver, retryMilliseconds);
    return;
  }
  if (letter?.secret && seatless) {
    amend(id, { seatless }); // The phone may be in a finder's hands.
  } else if (letter?.sentence && type === 'refused') {
    amend(id, { refusal: text, question });
  } else {
    remove((request) => request.id === id);
    if (text && !letter?.secret && letter?.request.type !== 'look') notify(text);
  }
  update();
  deliver();
}

link.addEventListener('answer', (event) => settle(/** @type {CustomEvent} */ (event).detail));
link.addEventListener('view', () => queueMicrotask(deliver)); // Once the view is in place: it may give a seat back.
link.addEventListener('ready', () => {
  travelling = '';
  deliver();
});
