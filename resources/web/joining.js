// From the QR code to a seat.

import { h } from './dom.js';
import { useCode } from './link.js';
import { ask } from './outbox.js';
import { backButton, button, form, hero, list, pinField, playerName } from './parts.js';
import { currentStep, goHome, goTo } from './state.js';
import { fill, texts } from './texts.js';

/** @import {Seats, SetUp} from './protocol.js' */

const nameField = { maxlength: 128, autocomplete: 'given-name', dir: 'auto' };

export function codeScreen() {
  const field = { class: 'code', autocapitalize: 'characters', spellcheck: 'false', maxlength: 8, dir: 'ltr' };
  return [hero('dog/sly', texts.askCode), form(texts.roomCode, field, texts.join, useCode)];
}

/**
 * Everyone picks a name at once, so a button keeps its size when its name is taken.
 * @param {{name: string, taken: boolean}} seat
 * @param {() => void} onclick
 * @param {boolean} [disabled]
 */
function nameButton({ name, taken }, onclick, disabled = false) {
  const label = taken ? fill(texts.taken, name) : undefined;
  return h(
    'button.choice',
    { type: 'button', disabled, 'data-taken': taken, 'aria-label': label, onclick },
    playerName(name),
  );
}

/** @param {SetUp} table */
export function setUpScreen(table) {
  const signUp = (/** @type {{name: string, key?: number}} */ { name, key }) => {
    ask({ type: 'sign-up', name, key });
    goHome();
  };
  if (table.note && !currentStep()) {
    return [
      hero('dog/happy', table.note),
      button('.primary', () => goTo({ name: 'lesson' }), texts.howToPlay),
      button('.quiet', () => goTo({ name: 'sign-up' }), texts.notMe),
      list('.tags', table.names, ({ name }) => playerName(name)),
    ];
  }
  const { known } = table;
  if (known && !currentStep()) {
    return [
      hero('dog/happy', known.hello, table.why),
      button('.primary', () => signUp(known), known.action),
      button('.quiet', () => goTo({ name: 'sign-up' }), texts.notMe),
    ];
  }
  // The list comes last, since it grows.
  return [
    hero('dog/calm', texts.whoAreYou, table.why ?? texts.typeOrTap),
    form(texts.yourName, nameField, texts.join, (name) => signUp({ name })),
    h(
      'div.choices',
      {},
      table.names.map((line) => nameButton(line, () => signUp(line), line.taken)),
    ),
  ];
}

/**
 * @param {Seats} table
 * @param {Seats['seats'][0]} seat One that takes a PIN, the host's leave, or both.
 */
function claimScreen(table, { seat, name, taken, pin }) {
  const claim = (digits = '') => ask({ type: 'claim', match: table.id, seat, pin: digits, askHost: true });
  const action = taken ? texts.askHost : texts.join;
  return [
    hero('dog/sly', name, table.note ?? (taken && texts.takenHint)),
    pin ? form(fill(texts.pinOf, name), pinField, action, claim) : button('.primary', () => claim(), action),
    backButton(),
  ];
}

/** @param {Seats} table */
export function seatsScreen(table) {
  if (table.asking) {
    const cancel = () => {
      ask({ type: 'never-mind', match: table.id });
      goHome();
    };
    return [hero('dog/happy', table.asking), button('.quiet', cancel, texts.cancel)];
  }
  const step = currentStep();
  const wanted = step?.name === 'claim' && table.seats.find(({ seat }) => seat === step.seat);
  if (wanted) return claimScreen(table, wanted);

  const choose = (/** @type {Seats['seats'][0]} */ { seat, pin, taken }) =>
    pin || taken ? goTo({ name: 'claim', seat }) : ask({ type: 'claim', match: table.id, seat, askHost: true });
  const { known } = table;
  if (known && !step) {
    const own = table.seats.find(({ seat }) => seat === known.seat);
    const play = () => (own ? choose(own) : ask({ type: 'join', match: table.id, name: known.name }));
    return [
      hero('dog/happy', known.hello, table.note),
      button('.primary', play, known.action),
      button('.quiet', () => goTo({ name: 'sign-up' }), texts.notMe),
    ];
  }
  return [
    hero('dog/calm', texts.whoAreYou, table.note),
    h(
      'div.choices',
      {},
      table.seats.map((seat) => nameButton(seat, () => choose(seat))),
    ),
    form(texts.newcomer, nameField, texts.askToJoin, (name) => ask({ type: 'join', match: table.id, name })),
  ];
}
