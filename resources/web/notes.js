// A player's notes of what happened to the card of Good Boy!

import { h } from './dom.js';
import { now } from './link.js';
import { discard, letters, numbersGiven, post, waiting } from './outbox.js';
import { backButton, button, heading, hero, list, playerName, theCard } from './parts.js';
import { goBack, goHome, goTo, replaceStep, state } from './state.js';
import { fill, texts } from './texts.js';

/** @import {Note, Playing, Request} from './protocol.js' */
/** @import {Step} from './state.js' */

const longestQuote = 200;

/**
 * @param {Playing} table
 * @param {Note} note
 */
function sentence(table, { type, other }) {
  return fill(texts[type], table.page.others.find(({ seat }) => seat === other)?.name ?? '');
}

/**
 * @param {Playing} table
 * @returns {Note[]} The player's notes as they will be once everything is delivered.
 */
function ownNotes(table) {
  const apply = (/** @type {Note[]} */ notes, /** @type {Request} */ request) => {
    const isMeant = (/** @type {Note} */ { entry, of }) => (request.of ? of === request.of : entry === request.entry);
    if (request.type === 'withdraw') return notes.filter((note) => !isMeant(note));
    if (request.type !== 'catch' && request.type !== 'challenge') return notes;
    const { type, other, when, quote } = /** @type {Note} */ (/** @type {unknown} */ (request));
    const written = { type, other, when, quote, unsent: true };
    if (request.of || request.entry) return notes.map((note) => (isMeant(note) ? { ...note, ...written } : note));
    return notes.some(({ of }) => of === request.id) ? notes : [...notes, { ...written, of: request.id }];
  };
  const given = numbersGiven().filter(({ match, as }) => match === table.id && as === table.seat);
  const known = table.page.notes.map((note) => ({ ...note, of: given.find((one) => one.entry === note.entry)?.id }));
  return waiting(table).reduce(apply, known);
}

/** @param {Note} note By its number or, if this phone does not know that yet, by the request that made it. */
function reference({ entry, of }) {
  return entry ? { entry } : { of };
}

/**
 * @param {Playing} table
 * @param {Note} note
 */
function takeBack(table, note) {
  const unsent = letters().find(({ request, sent }) => request.id === note.of && !sent);
  if (unsent) discard(unsent.request.id);
  else post(table, { type: 'withdraw', ...reference(note) }, fill(texts.takingBack, sentence(table, note)));
}

/**
 * @param {Playing} table
 * @param {Note} note
 */
function noteLine(table, note) {
  return h(
    'span.stack',
    {},
    h('span.words', {}, sentence(table, note)),
    note.quote && h('small', {}, fill(texts.quote, note.quote)),
    note.unsent && h('small', {}, texts.notDelivered),
  );
}

/** @param {Playing} table A tap on a note opens it. */
export function noteButtons(table) {
  const notes = ownNotes(table);
  if (notes.length === 0) return h('p.note', {}, texts.nothingNoted);
  return list('.notes', notes, (note) =>
    h('button', { type: 'button', onclick: () => goTo({ name: 'note', note }) }, noteLine(table, note)),
  );
}

/** @param {Playing} table Until then, the laptop's idea of who has the card is out of date. */
function isAllDelivered(table) {
  return !waiting(table).some(({ type }) => ['catch', 'challenge', 'withdraw'].includes(type));
}

/** @param {Playing} table */
export function notesScreen(table) {
  const read = () => {
    const opens = Boolean(table.page.card) && isAllDelivered(table);
    if (opens) post(table, { type: 'look', when: now() });
    const whyNot = isAllDelivered(table) ? texts.notesLeadElsewhere : texts.notesOnTheirWay;
    goTo({ name: 'card', whyNot: opens ? undefined : whyNot });
  };
  return [
    heading(texts.notesSoFar),
    noteButtons(table),
    h('p.lead', {}, table.page.status),
    button('', () => goTo({ name: 'who', type: 'catch' }), texts.caughtSomeone),
    button('', () => goTo({ name: 'who', type: 'challenge' }), texts.foundOnMe),
    button('', read, texts.readCard),
    button('.primary', goHome, texts.done),
  ];
}

/**
 * @param {Playing} table
 * @param {Step & {name: 'card'}} step
 */
export function cardScreen({ page: { card } }, { whyNot }) {
  const done = button('.primary', goBack, texts.done);
  if (whyNot || !card) return [hero('dog/sly', texts.cardIsShut, whyNot ?? texts.notesLeadElsewhere), done];
  return [heading(texts.cardAsNoted), theCard(card), done];
}

/**
 * The tap on a name makes the note.
 * @param {Playing} table
 * @param {Step & {name: 'who'}} step
 */
export function whoScreen(table, { type, onTheSpot }) {
  const write = (/** @type {number} */ other) => {
    const note = { type, other, when: now() };
    const of = post(table, { ...note, justNow: true, onTheSpot, check: true }, sentence(table, note));
    // Back must not lead to the names, where another tap would make a second note.
    replaceStep({ name: 'note', note: { ...note, of }, isNew: true });
  };
  return [
    heading(type === 'catch' ? texts.askVictim : texts.askChallenger),
    h(
      'div.choices',
      {},
      table.page.others.map(({ seat, name }) =>
        h('button.choice', { type: 'button', onclick: () => write(seat) }, playerName(name)),
      ),
    ),
    backButton(),
  ];
}

/**
 * @param {Playing} table
 * @param {Note} note
 */
function receipt(table, note) {
  const unsent = waiting(table).some(({ id }) => id === note.of);
  const onItsWay = state.offline ? texts.kept : texts.writing;
  const text = fill(unsent ? onItsWay : texts.written, table.me ?? '');
  return h('p.receipt', { role: 'status', 'data-recorded': !unsent }, text);
}

/**
 * One note. Below a new one stand all of them, so that a thing which was noted before is seen to be there twice.
 * @param {Playing} table
 * @param {Step & {name: 'note'}} step
 */
export function noteScreen(table, step) {
  const notes = ownNotes(table);
  const note = notes.find(({ of }) => of && of === step.note.of) ?? step.note;
  const saved = note.quote ?? '';
  const quote = step.draft ?? saved;
  // Each letter goes into the step at once, so that it waits behind the cover.
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    replaceStep({ ...step, draft: target.value });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const { type, other, when } = note;
    if (quote !== saved)
      post(table, { type, other, when, sameTime: true, quote, ...reference(note) }, sentence(table, note));
    goBack();
  };
  const withdraw = () => {
    takeBack(table, note);
    goBack();
  };
  const field = {
    value: quote,
    placeholder: texts.optional,
    maxlength: longestQuote,
    autocomplete: 'off',
    dir: 'auto',
  };
  return [
    hero('dog/sly', sentence(table, note)),
    step.isNew && receipt(table, note),
    h(
      'form',
      { onsubmit },
      note.type === 'catch' && h('label', {}, texts.whichWords, h('input', { ...field, oninput })),
      h('button.primary', {}, h('span.words', {}, texts.done)),
    ),
    button('.danger', withdraw, texts.takeBack),
    step.isNew &&
      h(
        'section.sheet',
        {},
        h('h3', {}, texts.notesSoFar),
        list('.rows', notes, (one) => noteLine(table, one)),
      ),
  ];
}
