// Pieces that several screens share.

import { h } from './dom.js';
import { goBack } from './state.js';
import { lessons, texts } from './texts.js';

/** @import {Attributes, Child} from './dom.js' */
/** @import {CardSheet, Result, Score, Table} from './protocol.js' */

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
 * @param {string} picture
 * @param {string} title
 * @param {...(string | false | undefined)} lines
 */
export function hero(picture, title, ...lines) {
  return h(
    'div.hero',
    { role: 'status' },
    drawing(picture),
    heading(title),
    lines.map((line) => line && h('p', {}, line)),
  );
}

/**
 * @param {string} selector
 * @param {() => void} onclick
 * @param {string} label
 */
export function button(selector, onclick, label) {
  return h(`button${selector}`, { type: 'button', onclick }, h('span.words', {}, label));
}

export function backButton() {
  return button('.quiet', goBack, texts.back);
}

/**
 * @template Item
 * @param {string} selector
 * @param {Item[]} items
 * @param {(item: Item) => Child | Child[]} content
 */
export function list(selector, items, content) {
  return h(
    `ul${selector}`,
    {},
    items.map((item) => h('li', {}, content(item))),
  );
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
    const input = /** @type {HTMLInputElement} */ (event.target.elements[0]);
    input.blur(); // The keyboard would hide the answer.
    submit(input.value);
    if (input.type === 'password') event.target.reset();
  };
  return h(
    'form',
    { onsubmit },
    h('label', {}, label, h('input', { required: true, autocomplete: 'off', ...field })),
    h('button.primary', {}, h('span.words', {}, action)),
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
      'li',
      { 'aria-current': score.mine },
      score.winner && drawing('marks/crown'),
      playerName(score.name),
      h(
        'span.figures',
        {},
        score.change !== undefined && h('span.change', {}, score.change),
        h('span.score', {}, score.score),
      ),
    );
  return h(
    'section.sheet.scores',
    {},
    h('h3', {}, texts.scores),
    h('ul.rows', {}, scores.map(row)),
    note && h('p.note', {}, note),
  );
}

/** @param {CardSheet} card Of Good Boy! */
export function theCard({ rows, marksToLose }) {
  const row = (/** @type {CardSheet['rows'][0]} */ { name, mine, marks, label, note }) =>
    h(
      'li',
      { 'aria-current': mine },
      h('span.stack', {}, playerName(name), note && h('small', {}, note)),
      h(
        'span.figures.marks',
        { role: 'img', 'aria-label': label },
        Array.from({ length: marksToLose }, (_, box) => h('span.box', {}, box < marks && drawing('marks/stamp'))),
      ),
    );
  return h('section.sheet', { 'aria-label': texts.theCard }, h('ul.rows', {}, rows.map(row)));
}

/** @param {Table} table */
export function lessonScreen({ game, lesson = lessons[game] }) {
  return [
    heading(texts.howToPlay),
    ...lesson.map((step) =>
      h(
        'section.sheet.lesson',
        {},
        drawing(step.drawing),
        h('h3', {}, step.title),
        h(
          'p',
          {},
          step.text,
          step.examples.flatMap(([label, text]) => [h('br', {}), h('strong', {}, label), ` ${text}`]),
        ),
      ),
    ),
    button('.primary', goBack, texts.back),
  ];
}

/**
 * @param {Result} table
 * @param {Child} offers What the player can do next.
 */
export function resultScreen(table, offers) {
  return [
    hero(table.drawing, table.heading, ...table.notes),
    table.coach && h('p.coach', {}, table.coach),
    offers,
    table.scores.length > 0 && scoreTable(table.scores),
    table.next && h('p.next', {}, table.next),
  ];
}
