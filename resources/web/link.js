// The connection to the laptop. Losing it is normal: phones lock, Wi-Fi drops and the app restarts.

import { overRequests, overSocket } from './carriers.js';
import { notify, update } from './state.js';
import { load, randomId, save } from './store.js';
import { language } from './texts.js';

/** @import {Message} from './protocol.js' */

const pingMilliseconds = 1000;
const retryMilliseconds = 400;
const socketMilliseconds = 1200;
const patienceMilliseconds = 2500;
const slowNetworkMilliseconds = 8000;

const token = load('token') ?? randomId();
save('token', token);

/** Fires "ready" when requests can be sent, "view" and "answer" with theirs in the detail, and "lost". */
export const link = new EventTarget();

// A code that had to be typed goes on taking the place of the address's, which may be missing or last week's.
const scanned = decodeURIComponent(location.pathname.slice(1));
let code = !scanned || scanned === load('scanned') ? (load('code') ?? '') : scanned;
let clockLead = load('clockLead') ?? 0;
let carrier = overSocket;
let patience = patienceMilliseconds;
let ready = false;
let denied = false;
let timer = 0;
let attempt = new AbortController();
/** @type {(text: string) => void} */
let write = () => {};

/** The laptop's time, since a phone's clock may be wrong. */
export function now() {
  return Date.now() + clockLead;
}

/**
 * @param {object} message
 * @returns {boolean} False if there is no connection.
 */
export function send(message) {
  if (ready) write(JSON.stringify(message));
  return ready;
}

/** @param {string} typed */
export function useCode(typed) {
  code = typed;
  denied = false;
  connect();
}

/**
 * @param {number} milliseconds
 * @param {() => void} action Takes the place of whatever was due.
 */
function after(milliseconds, action) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

function hangUp() {
  clearTimeout(timer);
  attempt.abort();
  attempt = new AbortController();
  ready = false;
}

function lose() {
  hangUp();
  link.dispatchEvent(new Event('lost'));
  after(retryMilliseconds, connect);
}

/** A sleeping laptop closes nothing, so only its silence tells. But it may also be the network that is slow. */
function expectWord() {
  after(patience, () => {
    patience = Math.min(2 * patience, slowNetworkMilliseconds);
    lose();
  });
}

export async function connect() {
  hangUp();
  if (denied || document.hidden) return;
  const { signal } = attempt;
  expectWord();
  // Browsers make a page wait ever longer after failed WebSockets, but not after failed requests.
  const edition = await fetch('/edition.txt', { signal })
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '');
  if (signal.aborted) return;
  if (!edition) return lose();
  if (edition === document.body.dataset.edition) return open();
  // This page was cached before the app was upgraded.
  update({ offline: false });
  location.reload();
}

/** The laptop has just answered a request, so a WebSocket that does not open is the browser's fault. */
function open() {
  let isOpen = false;
  const fallBack = () => {
    hangUp();
    carrier = overRequests;
    open();
  };
  if (carrier === overSocket) after(socketMilliseconds, fallBack);
  else expectWord();
  carrier({
    signal: attempt.signal,
    opened: (writer) => {
      isOpen = true;
      write = writer;
      write(JSON.stringify({ type: 'hello', code, token, language }));
      expectWord();
    },
    received: (text) => receive(JSON.parse(text)),
    closed: () => (isOpen || carrier === overRequests ? lose() : fallBack()),
  });
}

function enter() {
  ready = true;
  patience = patienceMilliseconds;
  save('scanned', scanned);
  save('code', code);
  save('clockLead', clockLead);
  link.dispatchEvent(new Event('ready'));
}

/** @param {Message} message */
function receive(message) {
  if ('now' in message) clockLead = message.now - Date.now();
  if (message.type === 'welcome') {
    enter();
  } else if (message.type === 'denied') {
    denied = true;
    hangUp();
    update({ denied: true, offline: false });
    notify(message.text);
  } else if (message.type === 'goodbye') {
    update({ turnedOff: true });
  } else if (message.type === 'view') {
    link.dispatchEvent(new CustomEvent('view', { detail: message.tables }));
  } else if (message.type !== 'pong') {
    link.dispatchEvent(new CustomEvent('answer', { detail: message }));
  }
  if (ready) expectWord();
}

setInterval(() => send({ type: 'ping' }), pingMilliseconds);
document.addEventListener('visibilitychange', connect);
addEventListener('online', connect);
