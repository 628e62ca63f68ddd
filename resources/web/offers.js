// Buttons that the laptop has worded, and given the request to send.

import { h } from './dom.js';
import { ask } from './outbox.js';
import { button, hero } from './parts.js';
import { goBack, goHome, goTo } from './state.js';
import { texts } from './texts.js';

/** @import {Child} from './dom.js' */
/** @import {Offer, Table} from './protocol.js' */

/**
 * @param {Table} table
 * @param {Offer} offer It makes sense only now, so it is not kept for later.
 */
function take(table, offer) {
  ask({ ...offer.request, match: table.id });
}

/**
 * @param {Table} table
 * @param {Offer} offer
 * @param {string} selector
 */
function offerButton(table, offer, selector) {
  const onclick = () => (offer.warning ? goTo({ name: 'confirm', offer }) : take(table, offer));
  return h(
    selector,
    { type: 'button', 'aria-pressed': offer.pressed, 'data-main': offer.main, onclick },
    h('span.words', {}, offer.label),
    offer.hint && h('small', {}, offer.hint),
  );
}

/**
 * @param {Table} table
 * @returns {Child}
 */
export function offers(table) {
  if (!table.offers?.length) return false;
  const row = (/** @type {Offer} */ offer) =>
    h(
      'div.offer',
      {},
      offerButton(table, offer, offer.quiet ? 'button.quiet' : 'button'),
      offer.note && h('p', { role: 'status' }, offer.note),
    );
  return h('section.actions', {}, table.offers.map(row));
}

/**
 * @param {Table} table
 * @returns {Child}
 */
export function moreOffers(table) {
  if (!table.moreOffers?.length) return false;
  return h(
    'section.more',
    {},
    table.moreOffers.map((offer) => offerButton(table, offer, 'button.quiet')),
  );
}

/**
 * @param {Table} table
 * @param {Offer} offer
 */
export function confirmScreen(table, offer) {
  const confirm = () => {
    take(table, offer);
    goHome();
  };
  return [
    hero('marks/back', texts.areYouSure, offer.warning),
    button('.danger', confirm, offer.label),
    button('.primary', goBack, texts.cancel),
  ];
}
