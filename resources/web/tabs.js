// Which of the laptop's matches the page shows.

import { h } from './dom.js';
import { backButton, button, heading } from './parts.js';
import { goTo, state, update } from './state.js';
import { load, save } from './store.js';
import { texts } from './texts.js';

/** @import {Party, Table} from './protocol.js' */

const tabsThatFit = 3;

/** @param {Table | undefined} table */
function isInPlay(table) {
  return table?.screen === 'best-card' || table?.screen === 'good-boy' || table?.screen === 'telling';
}

/** @param {Table | undefined} table */
function summonsOf(table) {
  return table?.screen === 'best-card' ? table.summons : undefined;
}

/** @param {string} id */
function turnTo(id) {
  update({ tab: id, trail: [], uncovered: '' });
}

/** A way to a round that has begun, for a player who was in the middle of something else. */
export function summons() {
  const isElsewhere = (/** @type {Table} */ { id }) => id !== state.tab || state.trail.length > 0;
  const table = state.tables?.find((one) => summonsOf(one) && isElsewhere(one));
  return table && button('.notice', () => turnTo(table.id), summonsOf(table)?.text ?? '');
}

/**
 * After a restart the laptop sends the cards without a `showing`.
 * @param {Party} table
 * @param {Table | undefined} former
 */
function isNewCeremony(table, former) {
  return former?.screen !== 'party' || (table.showing !== '' && table.showing !== former.showing);
}

/**
 * Follows the table to what has just begun, but takes a player out of a running match only for another of theirs.
 * @param {Table[]} tables
 */
export function showTables(tables) {
  /** @type {Table[]} */
  const before = state.tables ?? load('tables') ?? [];
  const { tab, trail } = state.tables ? state : { tab: '', trail: [], ...load('place') };
  const current = tables.find(({ id }) => id === tab);
  const onLaptop = tables.find(({ screen }) => screen !== 'set-up');
  const beckons = (/** @type {Table} */ table) => {
    const former = before.find(({ id }) => id === table.id);
    if (table.screen === 'party' && isNewCeremony(table, former) && trail.length === 0) return true;
    if (table.telling && table.seat && !former?.telling && trail.length === 0) return true;
    const round = summonsOf(table)?.round;
    if (round && round !== summonsOf(former)?.round && trail.length === 0) return true;
    if (isInPlay(table)) return !isInPlay(former) && !(isInPlay(current) && trail.length > 0);
    return !former && !isInPlay(current) && (table.screen === 'set-up' || table === onLaptop);
  };
  const table = tables.find(beckons) ?? current ?? tables[0];
  const stays = table === current && table?.screen === before.find(({ id }) => id === tab)?.screen;
  save('tables', tables); // For a page that is opened while the laptop is away.
  update({ tables, tab: table?.id ?? '', trail: stays ? trail : [], uncovered: stays ? state.uncovered : '' });
}

/** @param {Table} table */
function tabButton({ id, title, detail, game }) {
  const onclick = () => turnTo(id);
  return h(
    'button.tab',
    { key: id, type: 'button', 'aria-current': id === state.tab, 'data-game': game, onclick },
    h('bdi.words', {}, title),
    h('small', {}, detail),
  );
}

/** @param {Table[]} tables */
export function tabBar(tables) {
  if (tables.length < 2) return false;
  const label = { 'aria-label': texts.matches };
  if (tables.length <= tabsThatFit) return h('nav', label, tables.map(tabButton));
  const shown = tables.slice(0, tabsThatFit - 1);
  const current = tables.find(({ id }) => id === state.tab);
  if (current && !shown.includes(current)) shown[shown.length - 1] = current;
  const more = { type: 'button', onclick: () => goTo({ name: 'matches' }) };
  return h('nav', label, shown.map(tabButton), h('button.tab', more, h('span.words', {}, texts.moreMatches)));
}

/** @param {Table[]} tables */
export function matchesScreen(tables) {
  return [heading(texts.matches), ...tables.map(tabButton), backButton()];
}
