import './back.js';
import { bestCardScreen } from './best-card.js';
import { h, patch } from './dom.js';
import { fitLongWords } from './fit.js';
import { goodBoyScreen } from './good-boy.js';
import { codeScreen, seatsScreen, setUpScreen } from './joining.js';
import { connect, link, now } from './link.js';
import { confirmScreen, offers } from './offers.js';
import { button, hero, lessonScreen, playerName, resultScreen } from './parts.js';
import { partyScreen } from './party.js';
import { uncover } from './privacy.js';
import { refusalScreen, refusedLetter, strandedLetter } from './refusals.js';
import { changes, currentStep, goTo, state, update } from './state.js';
import { load } from './store.js';
import { matchesScreen, showTables, summons, tabBar } from './tabs.js';
import { watchControls } from './taps.js';
import { tellingPart } from './telling.js';
import { texts } from './texts.js';

/** @import {Table} from './protocol.js' */

const root = /** @type {HTMLElement} */ (document.getElementById('page'));
let shownScreen = '';
let tick = 0;

/** @param {Table | undefined} table */
function screen(table) {
  if (state.denied) return codeScreen();
  const refused = refusedLetter();
  if (refused) return refusalScreen(refused);
  if (!table) return [state.tables ? hero('dog/happy', texts.noMatch) : hero('dog/sleepy', texts.connecting)];
  if (currentStep()?.name === 'lesson') return lessonScreen(table);
  if (currentStep()?.name === 'matches') return matchesScreen(state.tables ?? []);
  const step = currentStep();
  if (step?.name === 'confirm') return confirmScreen(table, step.offer);
  switch (table.screen) {
    case 'set-up':
      return setUpScreen(table);
    case 'seats':
      return [!currentStep() && table.telling && tellingPart(table.telling), ...seatsScreen(table)];
    case 'best-card':
      return bestCardScreen(table);
    case 'good-boy':
      return goodBoyScreen(table);
    case 'telling':
      return [tellingPart(table.telling)];
    case 'result':
      return resultScreen(table, offers(table));
    case 'party':
      return partyScreen(table);
  }
}

/** @param {Table | undefined} table Changes when there is something new to read from the top. */
function screenKey(table) {
  const step = currentStep();
  const moment = step ? [step.name, Boolean(state.uncovered)] : [table?.moment, Boolean(table?.telling)];
  return [state.denied, table?.id, table?.screen, moment, refusedLetter()?.request.id].join();
}

/** The live regions are always there, since a screen reader announces only changes to them. */
function notices() {
  const stranded = !refusedLetter() && strandedLetter()?.request.id;
  const read = (/** @type {string} */ id) => {
    goTo({ name: 'letter', id });
    uncover(id);
  };
  return h(
    'div.notices',
    {},
    h('div', { role: 'alert' }, state.error && h('p.notice.error', {}, state.error)),
    h(
      'div',
      { role: 'status' },
      state.offline && h('p.notice.offline', {}, state.turnedOff ? texts.turnedOff : texts.offline),
    ),
    h('div', { role: 'status' }, summons()),
    stranded && button('.notice', () => read(stranded), texts.readMessage),
  );
}

/** @param {Table | undefined} table */
function header(table) {
  const onclick = () => currentStep()?.name === 'lesson' || goTo({ name: 'lesson' });
  return h(
    'header',
    {},
    h('h1', {}, h('bdi', {}, table?.title ?? 'Good Card')),
    table?.me && h('span.me', {}, playerName(table.me)),
    table && h('button.help', { type: 'button', 'aria-label': texts.howToPlay, onclick }, '?'),
  );
}

/** @param {Table | undefined} table The clocks move on each second, and a countdown just when its number changes. */
function awaitTick(table) {
  const left = table?.screen === 'best-card' && table.closesAt ? table.closesAt - now() : 0;
  clearTimeout(tick);
  tick = setTimeout(() => document.hidden || render(), left > 0 ? (left % 1000) + 1 : 1000);
}

function render() {
  const tables = state.denied ? [] : (state.tables ?? []);
  const table = tables.find(({ id }) => id === state.tab);
  const key = screenKey(table);
  const isNew = key !== shownScreen;
  shownScreen = key;
  if (isNew) state.error = '';
  document.body.dataset.game = table?.game ?? 'good-boy';
  patch(root, [
    header(table),
    h('main', { key, 'data-screen': table?.screen }, screen(table)),
    h('footer', {}, notices(), tabBar(tables)),
  ]);
  fitLongWords();
  watchControls();
  awaitTick(table);
  if (!isNew) return;
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (root.querySelector('main h2'))?.focus({ preventScroll: true });
}

changes.addEventListener('change', render);
link.addEventListener('view', (event) => {
  Object.assign(state, { offline: false, turnedOff: false, denied: false });
  showTables(/** @type {CustomEvent} */ (event).detail);
});
link.addEventListener('lost', () => {
  if (!state.tables && load('tables')) showTables(load('tables'));
  update({ offline: true });
});
// A reload, unlike opening the page, never comes from the browser's cache. An iPhone does not ask, so the notice warns.
addEventListener('beforeunload', (event) => state.offline && event.preventDefault());
addEventListener('resize', render);
document.addEventListener('visibilitychange', render);
history.scrollRestoration = 'manual';
render();
connect();
