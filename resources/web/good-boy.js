import { h } from './dom.js';
import { draftScreen, entryButtons, entryList } from './entries.js';
import { now } from './link.js';
import { ask } from './outbox.js';
import { drawing, form, heading, lesson, pinField, playerName } from './parts.js';
import { cover, coverWhenIdle, state, update } from './state.js';
import { dayAndTime, texts, timeLeft } from './texts.js';

/** @import {GoodBoy, PrivatePage} from './protocol.js' */

/** @param {GoodBoy} table */
function clock(table) {
  if (table.endsAt === undefined) return h('div.clock', {}, drawing('dog/calm'), heading(table.way));
  const left = table.endsAt - now();
  return h(
    'div.clock',
    {},
    drawing(left > 0 ? 'dog/calm' : 'dog/sleepy'),
    h(
      'div',
      {},
      h('p.note', {}, left > 0 ? texts.timeLeft : table.way),
      heading(left > 0 ? timeLeft(left) : texts.timeIsUp),
      h('p.note', {}, dayAndTime(table.endsAt)),
    ),
  );
}

/** @param {PrivatePage} page */
function theCard(page) {
  const box = (/** @type {number | null} */ marks, /** @type {number} */ index) =>
    h('span.box', { 'data-masked': marks === null }, index < (marks ?? 0) && drawing('marks/stamp'));
  const row = (/** @type {PrivatePage['card'][0]} */ line) =>
    h(
      'tr',
      { 'aria-current': line.mine },
      h('th', { scope: 'row' }, h('span.stack', {}, playerName(line.name), line.note && h('small', {}, line.note))),
      h(
        'td',
        {},
        h(
          'span.marks',
          { role: 'img', 'aria-label': line.label },
          Array.from({ length: page.marksToLose }, (_, index) => box(line.marks, index)),
        ),
      ),
    );
  return h(
    'section.sheet.the-card',
    {},
    h('h3', { role: 'status' }, page.status),
    h('table', { 'aria-label': texts.theCard }, h('tbody', {}, page.card.map(row))),
  );
}

/**
 * Until it is asked for, the page is the same for everyone.
 * @param {GoodBoy} table
 */
function coverButton(table) {
  const uncover = () => {
    ask({ type: 'look', match: table.id });
    update({ uncovered: table.id });
    coverWhenIdle();
  };
  const up = state.uncovered === table.id;
  return h(
    'button.cover',
    { type: 'button', 'aria-expanded': up, onclick: up ? cover : uncover },
    drawing('marks/paw'),
    up ? texts.hideCard : texts.showCard,
  );
}

/** @param {GoodBoy} table */
function pinOffer(table) {
  return h(
    'details.sheet',
    { key: 'pin', open: true },
    h('summary', {}, texts.choosePin),
    h('p', {}, texts.whyPin),
    form(texts.choosePin, pinField, texts.save, (pin) => ask({ type: 'pin', match: table.id, pin })),
  );
}

/** @param {GoodBoy} table */
export function goodBoyScreen(table) {
  const { page } = table;
  if (page && state.draft) return draftScreen(table, page, state.draft);
  const readable = page && (!table.secret || state.uncovered === table.id);
  return [
    clock(table),
    page ? entryButtons() : h('p.sheet', {}, table.note),
    table.secret && coverButton(table),
    readable && theCard(page),
    table.news.length > 0 &&
      h(
        'ul.sheet.news',
        {},
        table.news.map((line) => h('li', {}, line)),
      ),
    readable && entryList(page),
    table.commands.length > 0 &&
      h(
        'section.sheet',
        {},
        h('h3', {}, texts.commands),
        h(
          'ul.commands',
          {},
          table.commands.map((command) => h('li', { dir: 'auto' }, command)),
        ),
      ),
    table.hasPin === false && pinOffer(table),
    lesson(table.game),
  ];
}
