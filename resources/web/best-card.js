import { h } from './dom.js';
import { whileHeld } from './hold.js';
import { now } from './link.js';
import { moreOffers, offers } from './offers.js';
import { post, waiting } from './outbox.js';
import { drawing, heading, list, playerName, scoreTable } from './parts.js';
import { cover, uncover } from './privacy.js';
import { state } from './state.js';
import { fill, texts, timeLeft } from './texts.js';

/** @import {Ballot, BestCard, Card, Colour, Hand, ShownCard, TallyLine} from './protocol.js' */

/** @param {Colour} colour */
function colourChip(colour) {
  return h(
    'span.chip',
    { 'data-colour': colour.word, role: 'img', 'aria-label': colour.name },
    drawing(`colours/${colour.word}`),
  );
}

/**
 * Every card has the same dim paper and a caption, so the blank one does not light up its holder's face.
 * @param {string} title
 * @param {Card | false} face
 */
function card(title, face) {
  return h(
    'span.slot',
    {},
    h('small', {}, title),
    h(
      'span.card',
      { 'data-up': Boolean(face) },
      drawing(face ? face.drawing : 'marks/back'),
      face && h('span.words.word', {}, face.name),
    ),
  );
}

/**
 * @param {BestCard} table
 * @param {Hand} hand
 */
function handOfCards(table, hand) {
  const secret = `${table.id}/${table.moment}`; // A new screen never hears the finger lift.
  const up = state.uncovered === secret;
  const look = () => {
    const told = hand.seen || waiting(table).some(({ round }) => round === hand.round);
    if (!told) post(table, { type: 'look', round: hand.round });
    uncover(secret);
  };
  const spoken = `${texts.noted}: ${hand.noted.name}. ${texts.held}: ${hand.held.name}.`;
  // Holding is for fingers. A keyboard or a screen reader uses the button and hears the cards.
  return h(
    'section.cards',
    {},
    h(
      'div.hand',
      { ...whileHeld(look, cover), 'aria-hidden': true },
      card(texts.noted, up && hand.noted),
      card(texts.held, up && hand.held),
      h('span.words.hold', {}, texts.holdToLook),
    ),
    h(
      'button.quiet',
      { type: 'button', role: 'switch', 'aria-checked': up, onclick: up ? cover : look },
      h('span.words', {}, texts.showCards),
    ),
    h('span.spoken', { role: 'status' }, up && spoken),
  );
}

/**
 * @param {BestCard} table
 * @param {Ballot} ballot
 */
function ballotPaper(table, ballot) {
  const unsent = waiting(table).find(({ vote }) => vote === ballot.vote);
  const recorded = !unsent && ballot.choices.some(({ chosen }) => chosen);
  const line = (/** @type {Ballot['choices'][0]} */ choice) =>
    h(
      'button.choice',
      {
        type: 'button',
        'aria-pressed': !unsent && choice.chosen,
        'data-unsent': unsent?.for === choice.for,
        'data-for': typeof choice.for === 'string' && choice.for,
        onclick: () => post(table, { type: 'ballot', vote: ballot.vote, for: choice.for, when: now() }),
      },
      choice.colour && colourChip(choice.colour),
      h('span.stack', {}, playerName(choice.label), choice.hint && h('small', {}, choice.hint)),
    );
  return h(
    'section.ballot',
    { 'aria-label': texts.ballot },
    h('h3', {}, texts.ballot),
    h('p.note', { role: 'status', 'data-open': ballot.open }, ballot.privacy),
    h('div.choices', {}, ballot.choices.map(line)),
    h('p.receipt', { role: 'status', 'data-recorded': recorded }, unsent ? texts.sending : ballot.receipt),
    h('p.note', {}, ballot.turnout),
  );
}

/** @param {TallyLine} line */
function tallyLine({ label, count, voters }) {
  return [h('span.stack', {}, playerName(label), h('small', {}, voters)), h('span.figures.score', {}, count)];
}

/** @param {ShownCard} place */
function shownCard({ name, card, points, best }) {
  return [
    playerName(name),
    drawing(card?.drawing ?? 'marks/back'),
    card && h('small', { 'data-best': best }, card.name),
    h('span.score', {}, points),
  ];
}

/** @param {BestCard} table */
function roundBar({ heading: title, timerEndsAt, closesAt }) {
  const seconds = closesAt !== undefined && Math.max(1, Math.ceil((closesAt - now()) / 1000));
  return h(
    'div.round',
    {},
    heading(title),
    h('span.timer', { role: 'timer' }, timerEndsAt !== undefined && timeLeft(timerEndsAt - now())),
    seconds !== false && h('p.closing', { role: 'status' }, fill(texts.closesIn, String(seconds))),
  );
}

/** @param {BestCard} table */
export function bestCardScreen(table) {
  const hand = table.hand && handOfCards(table, table.hand);
  const ballot = table.ballot && ballotPaper(table, table.ballot);
  const said = table.said && table.said.length > 0 && list('.sheet.rows.said', table.said, (line) => h('p', {}, line));
  return [
    roundBar(table),
    h(
      'div.news',
      { role: 'status' },
      table.banner && h('p.banner', {}, table.banner),
      h('p.lead', {}, table.status),
      table.reasons && list('.reasons', table.reasons, (reason) => h('p', {}, reason)),
      table.tally && list('.sheet.rows.tally', table.tally, tallyLine),
      table.next && h('p.next', {}, table.next),
      table.coach && h('p.coach', {}, table.coach),
      ...(table.colours ?? []).map(({ colour, text }) => h('div.colour', {}, colourChip(colour), h('p', {}, text))),
    ),
    table.cards && list('.shown', table.cards, shownCard),
    // After a split vote, everyone knows their cards and has only to vote again.
    ...(table.tally ? [said, ballot, offers(table), hand] : [hand, said, ballot, offers(table)]),
    scoreTable(table.scores, table.goal),
    moreOffers(table),
  ];
}
