import { h } from './dom.js';
import { correctionScreen, entryList, receiptScreen, whoScreen } from './entries.js';
import { now } from './link.js';
import { ask, waiting } from './outbox.js';
import { button, drawing, form, heading, list, pinField } from './parts.js';
import { currentStep, state } from './state.js';
import { dayAndTime, texts, timeLeft } from './texts.js';
import {
  beginVisit,
  coverScreen,
  disputeScreen,
  hadScreen,
  ownPage,
  startScreen,
  theCard,
  whatScreen,
} from './visit.js';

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
      h('p.note', {}, left > 0 ? dayAndTime(table.endsAt, now()) : texts.lastEntries),
    ),
  );
}

/** @param {Playing} table In a secret match, these are the same for everyone. */
function actions(table) {
  const begin = (/** @type {Step} */ step) => () => beginVisit(table, step);
  if (table.page.briefing && !waiting(table).some(({ type }) => type === 'acknowledge'))
    return h(
      'div.actions',
      { key: 'start' },
      button('.primary.big', begin({ name: 'start' }), texts.whoStarts),
      h('p.note', {}, texts.lookAlone),
    );
  return h(
    'div.actions',
    {},
    button('.primary.big', begin({ name: 'who', type: 'catch', interview: false }), texts.iCaught),
    table.secret
      ? button('.visit', begin({ name: 'had' }), texts.checkIn)
      : button('', begin({ name: 'who', type: 'challenge', interview: false }), texts.tookTheCard),
    table.secret && h('p.note', {}, texts.whyCheckIn),
  );
}

/** @param {GoodBoy} table */
function pinOffer(table) {
  return h(
    'section.sheet.actions',
    { key: 'pin' },
    h('p', {}, texts.whyPin),
    table.hasFormerPin && button('', () => ask({ type: 'pin', match: table.id, keepFormer: true }), texts.keepPin),
    form(texts.choosePin, pinField, texts.save, (pin) => ask({ type: 'pin', match: table.id, pin })),
  );
}

/**
 * @param {Playing} table
 * @param {Step} step
 */
function stepScreen(table, step) {
  if (table.secret && state.uncovered !== table.id) return coverScreen(table);
  switch (step.name) {
    case 'start':
      return startScreen(table);
    case 'had':
      return hadScreen();
    case 'what':
      return whatScreen(table);
    case 'who':
      return whoScreen(table, step);
    case 'receipt':
      return receiptScreen(table, step);
    case 'correct':
      return correctionScreen(table, step);
    case 'page':
      return ownPage(table, step);
    case 'dispute':
      return disputeScreen(table, step);
    default:
      return undefined;
  }
}

/** @param {GoodBoy} table */
export function goodBoyScreen(table) {
  const playing = table.page && { ...table, page: table.page };
  const open = !table.secret && playing;
  const step = currentStep();
  return (
    (playing && step && stepScreen(playing, step)) || [
      clock(table),
      playing ? actions(playing) : h('p.sheet', {}, table.note),
      open && h('p.lead', { role: 'status' }, open.page.status),
      open && theCard(open.page, true),
      table.news.length > 0 && list('.sheet.events', table.news, (line) => h('p', {}, line)),
      open && entryList(open),
      table.commands.length > 0 &&
        h(
          'section.sheet',
          {},
          h('h3', {}, texts.commands),
          list('.tags', table.commands, (command) => h('p', { dir: 'auto' }, command)),
        ),
      table.hasPin === false && pinOffer(table),
    ]
  );
}
