import { h } from './dom.js';
import { useCode } from './link.js';
import { ask } from './outbox.js';
import { button, drawing, form, heading, lesson, pinField, playerName } from './parts.js';
import { state, update } from './state.js';
import { fill, texts } from './texts.js';

/** @import {Seats, SetUp} from './protocol.js' */

/**
 * @param {string} dog
 * @param {string} title
 */
export function waitingScreen(dog, title) {
  return [h('div.hero', {}, drawing(dog), heading(title))];
}

export function codeScreen() {
  const field = { class: 'code', autocapitalize: 'characters', spellcheck: 'false', maxlength: 8, dir: 'ltr' };
  return [...waitingScreen('dog/sly', texts.askCode), form(texts.roomCode, field, texts.join, useCode)];
}

/**
 * @param {string} name
 * @param {{taken: boolean, mine?: boolean}} seat
 * @param {() => void} onclick
 */
function nameButton(name, { taken, mine }, onclick) {
  return h(
    'button.choice.seat',
    { type: 'button', disabled: taken, 'aria-pressed': mine, onclick },
    h('span.stack', {}, playerName(name), taken && h('small', {}, texts.taken)),
  );
}

/** @param {SetUp} table */
export function setUpScreen(table) {
  const signUp = (/** @type {string} */ name, /** @type {number | undefined} */ line = undefined) =>
    ask({ type: 'sign-up', name, line });
  return [
    h(
      'div.hero.small',
      { role: 'status' },
      drawing(table.note ? 'dog/happy' : 'dog/calm'),
      heading(table.note ?? texts.whoAreYou),
    ),
    h(
      'div.choices',
      {},
      table.names.map((line, index) => nameButton(line.name, line, () => signUp(line.name, index + 1))),
    ),
    !table.note &&
      form(texts.yourName, { maxlength: 128, autocomplete: 'given-name', dir: 'auto' }, texts.join, (name) =>
        signUp(name),
      ),
    lesson(table.game),
  ];
}

/** @param {Seats} table */
export function seatsScreen(table) {
  const claim = (/** @type {number} */ seat, pin = '') => ask({ type: 'claim', match: table.id, seat, pin });
  const locked = table.seats.find(({ seat, taken }) => seat === state.claiming && !taken);
  if (locked) {
    return [
      h('div.hero.small', { key: 'pin' }, drawing('dog/sly'), heading(locked.name)),
      form(fill(texts.pinOf, locked.name), pinField, texts.join, (pin) => claim(locked.seat, pin)),
      button('.quiet', () => update({ claiming: 0, error: '' }), texts.cancel),
    ];
  }
  const choose = (/** @type {Seats['seats'][0]} */ { seat, pin }) => (pin ? update({ claiming: seat }) : claim(seat));
  return [
    h('div.hero.small', {}, drawing('dog/calm'), heading(texts.whoAreYou)),
    h(
      'div.choices',
      {},
      table.seats.map((seat) => nameButton(seat.name, seat, () => choose(seat))),
    ),
    h('p.note', {}, texts.takenHint),
  ];
}
