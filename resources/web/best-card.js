import { h } from './dom.js';
import { now } from './link.js';
import { ask, letters, post } from './outbox.js';
import { button, drawing, heading, lesson, playerName, scoreTable } from './parts.js';
import { cover, coverWhenIdle, state, update } from './state.js';
import { texts, timeLeft } from './texts.js';

/** @import {Ballot, BestCard, Card, Colour, Hand} from './protocol.js' */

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
      face && h('span.word', {}, face.name),
    ),
  );
}

/**
 * @param {BestCard} table
 * @param {Hand} hand
 */
function handOfCards(table, hand) {
  const secret = `${table.id}/${hand.round}`;
  const up = state.uncovered === secret;
  const uncover = () => {
    if (!hand.seen) ask({ type: 'look', match: table.id });
    update({ uncovered: secret });
    coverWhenIdle();
  };
  const holding = {
    onpointerdown: uncover,
    onpointerup: cover,
    onpointercancel: cover,
    onpointerleave: (/** @type {PointerEvent} */ event) => event.buttons && cover(),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
  const spoken = `${texts.noted}: ${hand.noted.name}. ${texts.held}: ${hand.held.name}.`;
  // Holding is for fingers. A keyboard or a screen reader uses the button and hears the cards.
  return h(
    'section.cards',
    {},
    h(
      'div.hand',
      { ...holding, 'aria-hidden': true },
      card(texts.noted, up && hand.noted),
      card(texts.held, up && hand.held),
      h('span.hold', {}, texts.holdToLook),
    ),
    button('.quiet', up ? cover : uncover, up ? texts.hideCards : texts.showCards),
    h('p.spoken', { role: 'status' }, up && spoken),
  );
}

/**
 * @param {BestCard} table
 * @param {Ballot} ballot
 */
function ballotPaper(table, ballot) {
  const unsent = letters().find(({ request }) => request.match === table.id && request.vote === ballot.vote)?.request;
  const recorded = !unsent && ballot.choices.some(({ chosen }) => chosen);
  const line = (/** @type {Ballot['choices'][0]} */ choice) =>
    h(
      'button.choice',
      {
        type: 'button',
        'aria-pressed': !unsent && choice.chosen,
        'data-unsent': unsent?.for === choice.for,
        onclick: () => post({ type: 'ballot', match: table.id, vote: ballot.vote, for: choice.for }),
      },
      choice.colour && colourChip(choice.colour),
      playerName(choice.label),
    );
  return h(
    'section.ballot',
    { 'aria-label': texts.ballot },
    h('h3', {}, texts.ballot),
    h('div.choices', {}, ballot.choices.map(line)),
    h('p.receipt', { role: 'status', 'data-recorded': recorded }, unsent ? texts.sending : ballot.receipt),
    h('p.note', {}, ballot.turnout),
  );
}

/** @param {BestCard} table */
export function bestCardScreen(table) {
  return [
    h(
      'div.round',
      {},
      h(
        'div',
        { role: 'status' },
        heading(table.heading),
        h('p.status', {}, table.status),
        table.reasons &&
          h(
            'ul.reasons',
            {},
            table.reasons.map((reason) => h('li', {}, reason)),
          ),
      ),
      table.timerEndsAt !== undefined && h('span.timer', { role: 'timer' }, timeLeft(table.timerEndsAt - now())),
    ),
    table.colour && h('p.colour', {}, colourChip(table.colour), table.colourNote),
    table.hand && handOfCards(table, table.hand),
    table.ballot && ballotPaper(table, table.ballot),
    scoreTable(table.scores, table.goal),
    lesson(table.game),
  ];
}
