import { bestCardScreen } from './best-card.js';
import { h, patch } from './dom.js';
import { goodBoyScreen } from './good-boy.js';
import { codeScreen, seatsScreen, setUpScreen, waitingScreen } from './joining.js';
import { connect, link } from './link.js';
import { discard, letters } from './outbox.js';
import { button, playerName, resultScreen } from './parts.js';
import { changes, cover, coverWhenIdle, state, update } from './state.js';
import { load, save } from './store.js';
import { fill, texts } from './texts.js';

/** @import {Request, Table} from './protocol.js' */

const root = /** @type {HTMLElement} */ (document.getElementById('page'));
const closed = { uncovered: '', receipt: '', draft: undefined, claiming: 0, error: '' };
let shownScreen = '';

/** @param {Table | undefined} table */
function screen(table) {
  if (state.denied !== undefined) return codeScreen();
  switch (table?.screen) {
    case 'set-up':
      return setUpScreen(table);
    case 'seats':
      return seatsScreen(table);
    case 'best-card':
      return bestCardScreen(table);
    case 'good-boy':
      return goodBoyScreen(table);
    case 'result':
      return resultScreen(table);
    default:
      return state.tables ? waitingScreen('dog/happy', texts.noMatch) : waitingScreen('dog/sleepy', texts.connecting);
  }
}

/**
 * Whether what a request says belongs under the cover of a secret match.
 * @param {Request} request
 */
function isCovered({ match }) {
  const table = state.tables?.find(({ id }) => id === match);
  return state.uncovered !== match && (!table || (table.screen === 'good-boy' && table.secret));
}

/** The live regions are always there, since a screen reader announces only changes to them. */
function notices() {
  const all = letters();
  const error = state.denied ?? state.error;
  return h(
    'div.notices',
    {},
    h(
      'div',
      { role: 'status' },
      state.offline && h('p.notice.offline', {}, texts.offline),
      state.offline && all.some(({ sentence, refusal }) => sentence && !refusal) && h('p.notice.kept', {}, texts.kept),
      state.receipt && h('p.notice.written', {}, state.receipt),
    ),
    h(
      'div',
      { role: 'alert' },
      error && h('p.notice.error', {}, error),
      all
        .filter(({ refusal }) => refusal)
        .map(({ request, sentence, refusal }) =>
          h(
            'p.notice.error',
            {},
            `${fill(texts.notWritten, isCovered(request) ? '…' : (sentence ?? ''))} ${refusal}`,
            button('', () => discard(request.id), texts.dismiss),
          ),
        ),
    ),
  );
}

/** @param {string} tab */
function showTab(tab) {
  save('tab', tab);
  update(tab === state.tab ? {} : { ...closed, tab });
}

/** @param {Table[]} tables */
function tabs(tables) {
  return h(
    'nav',
    { 'aria-label': texts.matches },
    tables.map(({ id, title, game }) =>
      h(
        'button',
        { type: 'button', 'aria-current': id === state.tab, 'data-game': game, onclick: () => showTab(id) },
        h('bdi', {}, title),
      ),
    ),
  );
}

function render() {
  const tables = state.denied === undefined ? (state.tables ?? []) : [];
  const table = tables.find(({ id }) => id === state.tab);
  const key = [table?.id, table?.screen, Boolean(state.draft), state.claiming, state.denied === undefined].join();
  document.body.dataset.game = table?.game ?? 'good-boy';
  patch(root, [
    h(
      'header',
      {},
      h('h1', {}, h('bdi', {}, table?.title ?? 'Good Card')),
      table?.me && h('span.me', {}, playerName(table.me)),
    ),
    notices(),
    h('main', { key, 'data-screen': table?.screen }, screen(table)),
    tables.length > 1 && tabs(tables),
  ]);
  if (key !== shownScreen) {
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (root.querySelector('main h2'))?.focus({ preventScroll: true });
  }
  shownScreen = key;
}

/**
 * Follows the table to a match that has just begun, and otherwise stays where the player is.
 * @param {Table[]} tables
 */
function showTables(tables) {
  const known = state.tables?.map(({ id }) => id) ?? load('known') ?? [];
  const wanted = state.tab || load('tab');
  const table = tables.find(({ id }) => !known.includes(id)) ?? tables.find(({ id }) => id === wanted) ?? tables[0];
  save(
    'known',
    tables.map(({ id }) => id),
  );
  Object.assign(state, { tables, offline: false, denied: undefined }, table?.screen !== 'seats' && { claiming: 0 });
  showTab(table?.id ?? '');
}

changes.addEventListener('change', render);
link.addEventListener('view', (event) => showTables(/** @type {CustomEvent} */ (event).detail));
addEventListener('blur', cover);
document.addEventListener('visibilitychange', () => update({ uncovered: '', receipt: '', draft: undefined }));
for (const touch of ['pointerdown', 'keydown', 'focusin']) addEventListener(touch, coverWhenIdle);
setInterval(() => document.hidden || render(), 1000); // The clocks.
render();
connect();
