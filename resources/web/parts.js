// Pieces that several screens share.

import { h } from './dom.js';
import { lessons, texts } from './texts.js';

/** @import {Attributes, Child} from './dom.js' */
/** @import {Result, Score} from './protocol.js' */

/** @param {string} name A file of resources/drawings, such as "dog/calm". */
export function drawing(name) {
  return h(name.startsWith('dog/') ? 'span.dog' : 'span.drawing', { 'data-drawing': name, 'aria-hidden': true });
}

/** @param {string} name */
export function playerName(name) {
  return h('bdi.name', {}, name);
}

/** @param {string} title The screen's heading, which takes the focus when the screen changes. */
export function heading(title) {
  return h('h2', { tabindex: -1 }, title);
}

/**
 * @param {string} selector
 * @param {() => void} onclick
 * @param {...Child} label
 */
export function button(selector, onclick, ...label) {
  return h(`button${selector}`, { type: 'button', onclick }, label);
}

/**
 * One field and its button.
 * @param {string} label
 * @param {Attributes} field
 * @param {string} action
 * @param {(value: string) => void} submit
 */
export function form(label, field, action, submit) {
  const onsubmit = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    submit(String(new FormData(event.target).get('value')));
    event.target.reset();
  };
  return h(
    'form',
    { onsubmit },
    h('label', {}, label, h('input', { name: 'value', required: true, autocomplete: 'off', ...field })),
    h('button.primary', {}, action),
  );
}

export const pinField = { type: 'password', inputmode: 'numeric', minlength: 4, maxlength: 4 };

/**
 * @param {Score[]} scores
 * @param {string} [note]
 */
export function scoreTable(scores, note) {
  const row = (/** @type {Score} */ score) =>
    h(
      'tr',
      { 'aria-current': score.mine },
      h('th', { scope: 'row' }, h('span.who', {}, score.winner && drawing('marks/crown'), playerName(score.name))),
      score.change !== undefined && h('td.change', {}, score.change),
      h('td.score', {}, score.score),
    );
  return h(
    'section.sheet.scores',
    {},
    h('h3', {}, texts.scores),
    h('table', { 'aria-label': texts.scores }, h('tbody', {}, scores.map(row))),
    note && h('p.note', {}, note),
  );
}

/** @param {string} game */
export function lesson(game) {
  return h(
    'details.sheet',
    {},
    h('summary', {}, texts.howToPlay),
    lessons[game].flatMap((step) => [h('h3', {}, step.title), h('p', {}, step.text)]),
  );
}

/** @param {Result} table */
export function resultScreen(table) {
  return [
    h(
      'div.hero',
      { role: 'status' },
      drawing(table.drawing),
      heading(table.heading),
      table.notes.map((note) => h('p', {}, note)),
    ),
    table.scores.length > 0 && scoreTable(table.scores),
  ];
}
