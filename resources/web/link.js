// The connection to the laptop. Losing it is normal: phones lock, Wi-Fi drops and the app restarts.

import { update } from './state.js';
import { load, randomId, save } from './store.js';
import { language } from './texts.js';

/** @import {Message} from './protocol.js' */

const pingMilliseconds = 1000;
const retryMilliseconds = 400;
const patienceMilliseconds = 2500;

const token = load('token') ?? randomId();
save('token', token);

/** Fires "ready" when requests can be sent, then "view" and "answer" with theirs in the detail. */
export const link = new EventTarget();

let code = location.pathname.slice(1) || (load('code') ?? '');
let clockLead = 0;
let ready = false;
let denied = false;
let timer = 0;
let attempt = new AbortController();
/** @type {WebSocket | undefined} */
let socket;

/** The laptop's time, since a phone's clock may be wrong. */
export function now() {
  return Date.now() + clockLead;
}

/**
 * @param {object} message
 * @returns {boolean} False if there is no connection.
 */
export function send(message) {
  if (ready) socket?.send(JSON.stringify(message));
  return ready;
}

/** @param {string} typed */
export function useCode(typed) {
  code = typed;
  denied = false;
  connect();
}

function hangUp() {
  clearTimeout(timer);
  attempt.abort();
  socket?.close();
  socket = undefined;
  ready = false;
}

function lose() {
  hangUp();
  update({ offline: true });
  timer = setTimeout(connect, retryMilliseconds);
}

/** A sleeping laptop closes nothing, so only its silence tells. */
function expectWord() {
  clearTimeout(timer);
  timer = setTimeout(lose, patienceMilliseconds);
}

export async function connect() {
  hangUp();
  if (denied || document.hidden) return;
  attempt = new AbortController();
  const { signal } = attempt;
  expectWord();
  // Browsers make a page wait ever longer after failed WebSockets, but not after failed requests.
  const reached = await fetch('/icon.svg', { method: 'HEAD', signal }).then(
    () => true,
    () => false,
  );
  if (signal.aborted) return;
  if (!reached) return lose();
  expectWord();
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.addEventListener('open', () => socket?.send(JSON.stringify({ type: 'hello', code, token, language })), {
    signal,
  });
  socket.addEventListener('message', (event) => receive(JSON.parse(event.data)), { signal });
  socket.addEventListener('close', lose, { signal });
}

/** @param {Message} message */
function receive(message) {
  expectWord();
  if ('now' in message) clockLead = message.now - Date.now();
  if (message.type === 'welcome') {
    ready = true;
    save('code', code);
    history.replaceState(null, '', `/${code.replace(/[^a-z]/gi, '')}`); // For a reload, if the code was typed.
    link.dispatchEvent(new Event('ready'));
  } else if (message.type === 'denied') {
    denied = true;
    hangUp();
    update({ denied: message.text, offline: false });
  } else if (message.type === 'view') {
    link.dispatchEvent(new CustomEvent('view', { detail: message.tables }));
  } else if (message.type !== 'pong') {
    link.dispatchEvent(new CustomEvent('answer', { detail: message }));
  }
}

setInterval(() => send({ type: 'ping' }), pingMilliseconds);
document.addEventListener('visibilitychange', connect);
addEventListener('online', connect);
