// Writing down, and correcting, what happened to the card of Good Boy!

import { h } from './dom.js';
import { now } from './link.js';
import { discard, letters, numbersGiven, post, waiting } from './outbox.js';
import { backButton, button, heading, hero, list, playerName } from './parts.js';
import { goBack, goHome, goTo, replaceStep, state, update } from './state.js';
import { dayAndTime, fill, texts } from './texts.js';
import { timesBetween } from './times.js';

/** @import {Entry, Playing, Request} from './protocol.js' */
/** @import {Step} from './state.js' */

const longestQuote = 200;

/**
 * @param {Playing} table
 * @param {Pick<Entry, 'type' | 'other'>} entry
 */
function sentence(table, { type, other }) {
  return fill(texts[type], table.page.others.find(({ seat }) => seat === other)?.name ?? '');
}

/**
 * @param {Playing} table
 * @returns {(Entry & {unsent?: boolean})[]} The player's entries as they will be once everything is delivered.
 */
export function ownEntries(table) {
  const apply = (/** @type {Entry[]} */ entries, /** @type {Request} */ request) => {
    const isMeant = (/** @type {Entry} */ { entry, of }) => (request.of ? of === request.of : entry === request.entry);
    if (request.type === 'withdraw') return entries.filter((entry) => !isMeant(entry));
    if (request.type !== 'catch' && request.type !== 'challenge') return entries;
    const { type, other, when, timed, command, quote } = /** @type {Entry} */ (/** @type {unknown} */ (request));
    const written = { type, other, when, timed, command, quote, unsent: true };
    if (request.of || request.entry) return entries.map((entry) => (isMeant(entry) ? { ...entry, ...written } : entry));
    return entries.some(({ of }) => of === request.id) ? entries : [...entries, { ...written, of: request.id }];
  };
  const given = numbersGiven().filter(({ match, as }) => match === table.id && as === table.seat);
  const known = table.page.entries.map((entry) => ({
    ...entry,
    of: given.find((one) => one.entry === entry.entry)?.id,
  }));
  return waiting(table).reduce(apply, known);
}

/** @param {Entry} entry By its number or, if this phone does not know that yet, by the request that made it. */
function reference({ entry, of }) {
  return entry ? { entry } : { of };
}

/**
 * @param {Playing} table
 * @param {Entry} entry
 */
function takeBack(table, entry) {
  const unsent = letters().find(({ request, sent }) => request.id === entry.of && !sent);
  if (unsent) discard(unsent.request.id);
  else post(table, { type: 'withdraw', ...reference(entry) }, fill(texts.takingBack, sentence(table, entry)));
}

/**
 * The tap on a name writes the entry.
 * @param {Playing} table
 * @param {Step & {name: 'who'}} step
 */
export function whoScreen(table, { type, interview }) {
  const write = (/** @type {number} */ other) => {
    const entry = { type, other, when: now(), timed: !interview };
    const of = post(table, { ...entry, justNow: true, onTheSpot: !interview, check: true }, sentence(table, entry));
    // Back leads to the question, and not to the names, where another tap would write a second entry.
    replaceStep({ name: 'receipt', entry: { ...entry, of }, interview });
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
 * @param {Step & {name: 'receipt'}} step
 */
export function receiptScreen(table, { entry: written, interview }) {
  const entry = ownEntries(table).find(({ of }) => of === written.of) ?? written;
  const unsent = waiting(table).some(({ id }) => id === written.of);
  const undo = () => {
    takeBack(table, entry);
    goBack();
  };
  return [
    hero('dog/sly', sentence(table, entry)),
    h(
      'p.receipt',
      { role: 'status', 'data-recorded': !unsent },
      fill(unsent ? (state.offline ? texts.kept : texts.writing) : texts.written, table.me ?? ''),
    ),
    interview && h('h3', {}, texts.didItComeBack),
    interview
      ? h(
          'div.choices',
          {},
          button('.choice', () => update({ trail: [{ name: 'page' }] }), texts.no),
          button('.choice', () => update({ trail: [{ name: 'what' }] }), texts.yes),
        )
      : button('.primary', goHome, texts.done),
    button('', () => correct(entry), entry.type === 'catch' ? texts.addWords : texts.addTime),
    button('.danger', undo, texts.takeBack),
    words(entry),
  ];
}

/** @param {Entry} entry */
function words({ command, quote }) {
  return (command || quote) && h('p.note', { dir: 'auto' }, [command, quote].filter(Boolean).join(': '));
}

/** @param {Entry} entry */
function correct(entry) {
  goTo({ name: 'correct', entry, openedAt: now() });
}

/**
 * @param {string} label
 * @param {[string | number, string][]} options Values and their labels.
 * @param {string | number} chosen
 * @param {(value: string) => void} choose
 */
function picker(label, options, chosen, choose) {
  return h(
    'label',
    {},
    label,
    h(
      'select',
      { onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.value) },
      options.map(([value, text]) => h('option', { value, selected: value === chosen }, text)),
    ),
  );
}

/**
 * Each change goes into the step at once, so that it waits behind the cover.
 * @param {Playing} table
 * @param {Step & {name: 'correct'}} step
 */
export function correctionScreen(table, step) {
  const { entry } = step;
  const { type, other, when, timed, command = '', quote = '' } = entry;
  const change = (/** @type {Partial<Entry>} */ changed) =>
    replaceStep({ ...step, entry: { ...entry, ...changed }, retimed: step.retimed || 'when' in changed });
  const times = timesBetween(table.startsAt ?? 0, Math.min(step.openedAt, table.endsAt ?? Infinity));
  const save = () => {
    const told = type === 'catch' && { command, quote };
    post(
      table,
      { type, other, when, timed, sameTime: !step.retimed, ...told, ...reference(entry) },
      sentence(table, entry),
    );
    goBack();
  };
  const withdraw = () => {
    takeBack(table, entry);
    update({ trail: state.trail.filter(({ name }) => name !== 'correct' && name !== 'receipt') });
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => change({ quote: target.value });
  return [
    heading(sentence(table, entry)),
    type === 'catch' &&
      picker(
        texts.whichCommand,
        [...new Set(['', ...table.commands, command])].map((name) => [name, name || texts.noIdea]),
        command,
        (name) => change({ command: name }),
      ),
    type === 'catch' &&
      h(
        'label',
        {},
        texts.whichWords,
        h('input', { value: quote, maxlength: longestQuote, autocomplete: 'off', dir: 'auto', oninput }),
      ),
    picker(
      type === 'catch' ? texts.askVictim : texts.askChallenger,
      table.page.others.map(({ seat, name }) => [seat, name]),
      other,
      (seat) => change({ other: Number(seat) }),
    ),
    picker(
      texts.when,
      [...new Set([timed ? when : Infinity, ...times])]
        .sort((a, b) => b - a)
        .map((time) => [time, time === Infinity ? texts.noIdea : dayAndTime(time, step.openedAt)]),
      timed ? when : Infinity,
      (time) => change({ when: Number(time), timed: true }),
    ),
    button('.primary', save, texts.save),
    button('.danger', withdraw, texts.takeBack),
    backButton(),
  ];
}

/** @param {Playing} table */
export function entryList(table) {
  const entries = ownEntries(table);
  const line = (/** @type {(typeof entries)[0]} */ entry) => {
    const id = `entry-${entry.entry ?? entry.of}`;
    return [
      h(
        'div.stack',
        { id },
        h('p', {}, sentence(table, entry)),
        words(entry),
        h('small', {}, entry.unsent ? texts.notDelivered : entry.timed && dayAndTime(entry.when, now())),
        entry.disputed && h('p.disputed', {}, entry.disputed),
      ),
      h(
        'button',
        { type: 'button', 'aria-describedby': id, onclick: () => correct(entry) },
        h('span.words', {}, texts.correct),
      ),
    ];
  };
  return (
    entries.length > 0 &&
    h('section.sheet', {}, h('h3', {}, texts.yourEntries), list('.rows.entries', [...entries].reverse(), line))
  );
}
