import { h } from './dom.js';
import { now } from './link.js';
import { cardScreen, noteButtons, noteScreen, notesScreen, whoScreen } from './notes.js';
import { ask, post, waiting } from './outbox.js';
import { backButton, button, drawing, form, heading, hero, list, pinField, theCard } from './parts.js';
import { uncover } from './privacy.js';
import { currentStep, goHome, goTo, state, update } from './state.js';
import { tellingPart } from './telling.js';
import { dayAndTime, fill, texts, timeLeft } from './texts.js';

/** @import {GoodBoy, Playing} from './protocol.js' */
/** @import {Step} from './state.js' */

/** @param {GoodBoy} table */
function clock(table) {
  if (table.endsAt === undefined) return h('div.clock', {}, drawing('dog/calm'), heading(table.way));
  const left = table.endsAt - now();
  return h(
    'div.clock',
    {},
    drawing(left > 0 ? 'dog/calm' : 'dog/sleepy'),
    h(
      'div.stack',
      {},
      h('p.note', {}, left > 0 ? texts.timeLeft : table.way),
      heading(left > 0 ? timeLeft(left) : texts.timeIsUp),
      h('p.note', {}, left > 0 ? dayAndTime(table.endsAt, now()) : texts.comeAndTell),
    ),
  );
}

/** @param {Playing} table In a secret match, these are the same for everyone. */
function actions(table) {
  const begin = (/** @type {Step} */ step) => () => {
    if (table.secret) uncover(table.id);
    update({ trail: [step] });
  };
  const myNotes = button('.my-notes', begin({ name: 'notes' }), texts.myNotes);
  if (table.telling) return h('div.actions', { key: 'gather' }, myNotes);
  if (table.page.draw && !waiting(table).some(({ type }) => type === 'acknowledge'))
    return h(
      'div.actions',
      { key: 'draw' },
      button('.primary.big', begin({ name: 'draw' }), texts.whoStarts),
      h('p.note', {}, texts.lookAlone),
    );
  return h(
    'div.actions',
    {},
    button('.primary.big', begin({ name: 'who', type: 'catch', onTheSpot: true }), texts.caughtSomeone),
    table.secret ? myNotes : button('', begin({ name: 'who', type: 'challenge', onTheSpot: true }), texts.foundOnMe),
    table.secret && h('p.note', {}, texts.whyNotes),
  );
}

/** @param {Playing} table */
function coverScreen(table) {
  return [
    hero('dog/sleepy', fill(texts.stillThere, table.me ?? '')),
    button('.primary', () => uncover(table.id), texts.carryOn),
    button('.quiet', goHome, texts.cancel),
  ];
}

/** @param {Playing} table Only the words differ between players, so that nobody's screen stands out. */
function drawScreen(table) {
  const acknowledge = () => {
    post(table, { type: 'acknowledge' });
    goHome();
  };
  const { draw } = table.page;
  return draw
    ? [h('div.draw', {}, hero('dog/sly', draw, texts.hidingPlace)), button('.primary.big', acknowledge, texts.gotIt)]
    : undefined;
}

/** @param {Playing} table */
function pinScreen(table) {
  if (table.hasPin) return [hero('dog/happy', texts.pinChosen), button('.primary', goHome, texts.done)];
  return [
    hero('dog/calm', texts.choosePin, texts.whyPin),
    table.hasFormerPin && button('', () => ask({ type: 'pin', match: table.id, keepFormer: true }), texts.keepPin),
    form(fill(texts.pinOf, table.me ?? ''), pinField, texts.save, (pin) => ask({ type: 'pin', match: table.id, pin })),
    backButton(),
  ];
}

/**
 * @param {Playing} table
 * @param {Step} step
 */
function stepScreen(table, step) {
  if (step.name === 'pin') return pinScreen(table);
  if (table.secret && state.uncovered !== table.id) return coverScreen(table);
  switch (step.name) {
    case 'draw':
      return drawScreen(table);
    case 'notes':
      return notesScreen(table);
    case 'who':
      return whoScreen(table, step);
    case 'note':
      return noteScreen(table, step);
    case 'card':
      return cardScreen(table, step);
    default:
      return undefined;
  }
}

/** @param {GoodBoy} table */
function commandList({ commands }) {
  const tags = list('.tags', commands, (command) => h('p', { dir: 'auto' }, command));
  return commands.length > 0 && h('section.sheet', {}, h('h3', {}, texts.commands), tags);
}

/** @param {GoodBoy} table */
export function goodBoyScreen(table) {
  const playing = table.page && { ...table, page: table.page };
  const step = currentStep();
  const opened = playing && step && stepScreen(playing, step);
  if (opened) return opened;
  if (table.telling) return [tellingPart(table.telling), playing && actions(playing)];
  const open = !table.secret && playing;
  return [
    clock(table),
    table.starter && now() < table.starter.until && h('p.sheet.lead.starter', {}, table.starter.text),
    playing ? actions(playing) : h('p.sheet', {}, table.note),
    open && h('p.lead', { role: 'status' }, open.page.status),
    open && open.page.card && theCard(open.page.card),
    table.news.length > 0 && list('.sheet.events', table.news, (line) => h('p', {}, line)),
    open && h('section.actions', {}, h('h3', {}, texts.notesSoFar), noteButtons(open)),
    commandList(table),
    table.hasPin === false && button('.quiet', () => goTo({ name: 'pin' }), texts.choosePin),
  ];
}
