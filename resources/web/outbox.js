// Requests wait here until the laptop answers them. Sending one twice is harmless, so each is sent until then.

import { link, send } from './link.js';
import { update } from './state.js';
import { load, randomId, save } from './store.js';
import { texts } from './texts.js';

/** @import {Answer, Request} from './protocol.js' */

/**
 * `sentence` says what an entry is about. A letter with a `refusal` stays until the player has read it.
 * @typedef {{request: Request, sentence?: string, refusal?: string}} Letter
 */

const retryMilliseconds = 5000;
const receiptMilliseconds = 3000;

let receiptTimer = 0;

/** The id of the request that is on its way: one at a time keeps them in order. */
let travelling = '';

/** @returns {Letter[]} Read afresh each time, since another tab may have written. */
export function letters() {
  return load('outbox') ?? [];
}

/** @param {string} id */
export function discard(id) {
  save(
    'outbox',
    letters().filter((letter) => letter.request.id !== id),
  );
  update();
}

/**
 * Keeps a move until it is delivered.
 * @param {{type: string, match: string, [field: string]: unknown}} move
 * @param {string} [sentence]
 */
export function post(move, sentence) {
  const replaced = (/** @type {Letter} */ { request }) =>
    request.type === 'ballot' && move.type === 'ballot' && request.match === move.match;
  save('outbox', [
    ...letters().filter((letter) => !replaced(letter)),
    { request: { ...move, id: randomId() }, sentence },
  ]);
  deliver();
  update({ error: '', receipt: '' });
}

/**
 * For what makes sense only now, and for PINs, which are never stored.
 * @param {{type: string, [field: string]: unknown}} request
 */
export function ask(request) {
  update({ error: '', offline: !send({ ...request, id: randomId() }) });
}

function deliver() {
  const next = letters().find((letter) => !letter.refusal);
  if (!travelling && next && send(next.request)) travelling = next.request.id;
}

/** @param {Answer} answer */
function settle(answer) {
  const letter = letters().find(({ request }) => request.id === answer.id);
  if (answer.id === travelling) travelling = '';
  if (letter && answer.again) {
    update({ error: answer.text });
    setTimeout(deliver, retryMilliseconds);
    return;
  }
  if (letter?.sentence && answer.type === 'refused') {
    const refusal = answer.text;
    save(
      'outbox',
      letters().map((other) => (other.request.id === answer.id ? { ...other, refusal } : other)),
    );
    update();
  } else {
    discard(answer.id);
    update({ error: answer.text ?? '' });
    if (letter?.sentence) {
      update({ receipt: texts.written });
      clearTimeout(receiptTimer);
      receiptTimer = setTimeout(() => update({ receipt: '' }), receiptMilliseconds);
    }
  }
  deliver();
}

link.addEventListener('answer', (event) => settle(/** @type {CustomEvent} */ (event).detail));
link.addEventListener('ready', () => {
  travelling = '';
  deliver();
});
