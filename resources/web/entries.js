// Writing down, and correcting, what happened to the card of Good Boy!

import { h } from './dom.js';
import { now } from './link.js';
import { post } from './outbox.js';
import { button, heading, playerName } from './parts.js';
import { update } from './state.js';
import { dayAndTime, fill, texts } from './texts.js';

/** @import {Entry, GoodBoy, PrivatePage} from './protocol.js' */
/** @import {Draft} from './state.js' */

/** @param {number} time As a datetime-local field spells it. */
function fieldValue(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/**
 * @param {PrivatePage} page
 * @param {Pick<Entry, 'type' | 'other'>} entry
 */
function sentence(page, { type, other }) {
  return fill(texts[type], page.others.find(({ seat }) => seat === other)?.name ?? '');
}

/**
 * @param {Draft} draft
 * @returns {{when: number, justNow: boolean} | undefined} Nothing while the field holds no time.
 */
function chosenTime(draft) {
  const field = document.querySelector('input[type=datetime-local]');
  if (!(field instanceof HTMLInputElement)) return { when: now(), justNow: true };
  if (!field.reportValidity()) return undefined;
  // An entry keeps its seconds unless its time is changed.
  const kept = draft.replaces && field.value === fieldValue(draft.replaces.when) ? draft.replaces.when : undefined;
  return { when: kept ?? new Date(field.value).getTime(), justNow: false };
}

/** @param {Draft} draft */
function timeChoice(draft) {
  const option = (/** @type {boolean} */ earlier, /** @type {string} */ label) =>
    h(
      'button.choice',
      {
        type: 'button',
        'aria-pressed': draft.earlier === earlier,
        onclick: () => update({ draft: { ...draft, earlier } }),
      },
      label,
    );
  const field = { type: 'datetime-local', required: true, min: '2000-01-01T00:00', max: fieldValue(now()) };
  return h(
    'div.when',
    { role: 'group', 'aria-label': texts.when },
    !draft.replaces && h('div.choices', {}, option(false, texts.justNow), option(true, texts.earlier)),
    draft.earlier &&
      h('label', {}, texts.when, h('input', { ...field, value: fieldValue(draft.replaces?.when ?? now()) })),
  );
}

/**
 * The tap on a name is the last: it writes the entry.
 * @param {GoodBoy} table
 * @param {PrivatePage} page
 * @param {Draft} draft
 */
export function draftScreen(table, page, draft) {
  const { type, replaces } = draft;
  const close = () => update({ draft: undefined });
  const write = (/** @type {number} */ other) => {
    const time = chosenTime(draft);
    if (!time) return;
    post(
      { type, match: table.id, other, ...time, entry: replaces?.entry },
      `${dayAndTime(time.when)}: ${sentence(page, { type, other })}`,
    );
    close();
  };
  const withdraw = (/** @type {Entry} */ entry) => {
    post({ type: 'withdraw', match: table.id, entry: entry.entry }, texts.withdraw);
    close();
  };
  return [
    timeChoice(draft),
    heading(type === 'catch' ? texts.askVictim : texts.askChallenger),
    h(
      'div.choices',
      {},
      page.others.map(({ seat, name }) =>
        h(
          'button.choice',
          { type: 'button', 'aria-pressed': replaces && replaces.other === seat, onclick: () => write(seat) },
          playerName(name),
        ),
      ),
    ),
    replaces && button('.danger', () => withdraw(replaces), texts.withdraw),
    button('.quiet', close, texts.cancel),
  ];
}

export function entryButtons() {
  const begin = (/** @type {Draft['type']} */ type) => () => update({ draft: { type, earlier: false }, receipt: '' });
  return h(
    'div.actions',
    {},
    button('.primary.big', begin('catch'), texts.iCaught),
    button('', begin('challenge'), texts.tookTheCard),
  );
}

/** @param {PrivatePage} page */
export function entryList(page) {
  const line = (/** @type {Entry} */ entry) =>
    h(
      'li',
      {},
      h('span.stack', { id: `entry-${entry.entry}` }, sentence(page, entry), h('small', {}, dayAndTime(entry.when))),
      h(
        'button',
        {
          type: 'button',
          'aria-describedby': `entry-${entry.entry}`,
          onclick: () => update({ draft: { type: entry.type, earlier: true, replaces: entry } }),
        },
        texts.correct,
      ),
    );
  return (
    page.entries.length > 0 &&
    h('section.sheet', {}, h('h3', {}, texts.yourEntries), h('ul.entries', {}, page.entries.map(line).reverse()))
  );
}
