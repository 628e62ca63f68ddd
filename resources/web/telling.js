// The end of Good Boy!, as the wall shows it. The answers are given aloud, so a phone only watches.

import { h } from './dom.js';
import { drawing, heading, list, theCard } from './parts.js';
import { texts } from './texts.js';

/** @import {Telling} from './protocol.js' */

/** @param {NonNullable<Telling['latest']>} step Its key makes the stamp come down anew for each step. */
function latestStep({ number, text, quote, stamped }) {
  return h(
    'div.sheet.latest',
    { key: number },
    stamped && h('p.stamp', {}, texts.goodBoy),
    h('p.lead', {}, text),
    quote && h('p', {}, quote),
  );
}

/** @param {Telling} telling */
export function tellingPart({ drawing: picture, headline, advice, latest, way, card }) {
  return h(
    'div.telling',
    {},
    h(
      'div.telling',
      { role: 'status' },
      latest && latestStep(latest),
      h('div.clock', {}, drawing(picture), h('div.stack', {}, heading(headline), advice && h('p', {}, advice))),
    ),
    way && way.length > 0 && list('.sheet.rows', way, (line) => h('p', {}, line)),
    card && theCard(card),
  );
}
