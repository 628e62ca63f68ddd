// A player's visit to the secret card: a short interview, then their own page.

import { h } from './dom.js';
import { entryList } from './entries.js';
import { now } from './link.js';
import { post, waiting } from './outbox.js';
import { backButton, button, drawing, heading, hero, list, playerName } from './parts.js';
import { uncover } from './privacy.js';
import { goBack, goHome, goTo, notify, update } from './state.js';
import { fill, texts } from './texts.js';

/** @import {Mention, Playing, PrivatePage} from './protocol.js' */
/** @import {Step} from './state.js' */

/** @param {Playing} table */
export function coverScreen(table) {
  return [
    hero('dog/sleepy', fill(texts.stillThere, table.me ?? '')),
    button('.primary', () => uncover(table.id), texts.carryOn),
    button('.quiet', goHome, texts.cancel),
  ];
}

/**
 * Everyone says back who has the coin, so the first Handler cannot miss it and does not stand out.
 * @param {Playing} table
 */
export function startScreen(table) {
  const { briefing } = table.page;
  const answer = (/** @type {boolean} */ mine) => () => {
    if (mine !== briefing?.mine) return notify(texts.readAgain);
    post(table, { type: 'acknowledge' });
    goHome();
  };
  return (
    briefing && [
      hero('dog/sly', briefing.text),
      button('', answer(true), texts.startsWithMe),
      button('', answer(false), texts.startsElsewhere),
    ]
  );
}

export function hadScreen() {
  return [
    hero('dog/sly', texts.hadTheCoin),
    h(
      'div.choices',
      {},
      button('.choice', () => goTo({ name: 'page' }), texts.no),
      button('.choice', () => goTo({ name: 'what' }), texts.yes),
    ),
    backButton(),
  ];
}

/** @param {Playing} table */
export function whatScreen(table) {
  const keep = () => {
    // While an entry is on its way, the laptop's count is out of date.
    const reads =
      table.page.handler && !waiting(table).some(({ type }) => ['catch', 'challenge', 'withdraw'].includes(type));
    if (reads) post(table, { type: 'look', when: now() });
    goTo({ name: 'page', holding: true, reads });
  };
  return [
    hero('dog/sly', texts.whatHappened, texts.firstTimeFirst),
    button('', () => goTo({ name: 'who', type: 'catch', interview: true }), texts.caughtSomeone),
    button('', () => goTo({ name: 'who', type: 'challenge', interview: true }), texts.foundOnMe),
    button('', keep, texts.stillHaveIt),
    backButton(),
  ];
}

/**
 * @param {PrivatePage} page
 * @param {boolean} readable If not, the rows of the others are masked.
 */
export function theCard(page, readable) {
  const row = (/** @type {PrivatePage['card'][0]} */ line) => {
    const marks = readable || line.mine ? line.marks : null;
    const box = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      h('span.box', { 'data-masked': marks === null }, index < (marks ?? 0) && drawing('marks/stamp'));
    return h(
      'li',
      { 'aria-current': line.mine },
      h('span.stack', {}, playerName(line.name), marks !== null && line.note && h('small', {}, line.note)),
      h(
        'span.figures.marks',
        { role: 'img', 'aria-label': marks === null ? texts.hidden : line.label },
        Array.from({ length: page.marksToLose }, box),
      ),
    );
  };
  return h('section.sheet', {}, h('h3', {}, texts.theCard), h('ul.rows', {}, page.card.map(row)));
}

/** @param {Playing} table What others have written about this player. */
function mentionList(table) {
  const line = (/** @type {Mention} */ { author, entry, text, trick, disputed }) => {
    const id = `mention-${author}-${entry}`;
    const denied = disputed || waiting(table).some((request) => request.author === author && request.entry === entry);
    const onclick = () => goTo({ name: 'dispute', author, entry, text });
    return [
      h(
        'div.stack',
        { id },
        h('p', {}, text),
        trick && h('p.note', {}, trick),
        denied && h('p.disputed', {}, texts.youDisputed),
      ),
      !denied && h('button', { type: 'button', 'aria-describedby': id, onclick }, h('span.words', {}, texts.dispute)),
    ];
  };
  const mentions = table.page.mentions ?? [];
  return (
    mentions.length > 0 && h('section.sheet', {}, h('h3', {}, texts.aboutYou), list('.rows.entries', mentions, line))
  );
}

/**
 * @param {Playing} table
 * @param {Step & {name: 'dispute'}} step
 */
export function disputeScreen(table, { author, entry, text }) {
  const dispute = () => {
    post(table, { type: 'dispute', author, entry }, fill(texts.disputing, text));
    goBack();
  };
  return [hero('dog/sly', text, texts.whatDisputeDoes), button('.danger', dispute, texts.dispute), backButton()];
}

/**
 * @param {Playing} table
 * @param {Step & {name: 'page'}} step
 */
export function ownPage(table, { holding, reads }) {
  const { page } = table;
  const readable = Boolean(reads) && page.handler;
  const card = theCard(page, readable);
  const entries = entryList(table);
  const status = holding ? (readable ? page.status : texts.entryToCome) : texts.nothingToTell;
  return [
    heading(texts.yourPage),
    h('p.lead.own-status', { role: 'status' }, page.news ?? status),
    button('.primary', goHome, texts.done),
    mentionList(table),
    ...(page.entries.some(({ disputed }) => disputed) ? [entries, card] : [card, entries]),
  ];
}

/**
 * @param {Playing} table
 * @param {Step} step
 */
export function beginVisit(table, step) {
  if (table.secret) uncover(table.id);
  update({ trail: [step] });
}
