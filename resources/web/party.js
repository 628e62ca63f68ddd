// The closing ceremony, which ends on the player's own card and the party's picture.

import { h } from './dom.js';
import { drawing, heading, playerName, scoreTable } from './parts.js';
import { texts } from './texts.js';

/** @import {Party} from './protocol.js' */

/** @param {Party} table */
export function partyScreen(table) {
  return [
    h(
      'div.hero',
      { role: 'status' },
      drawing(table.drawing),
      heading(table.heading),
      table.lead && h('p.honoured', {}, playerName(table.lead)),
      table.notes.map((line) => h('p', {}, line)),
    ),
    table.scores.length > 0 && scoreTable(table.scores),
    table.picture && h('a.save', { href: table.picture, download: `${table.title}.png` }, texts.savePicture),
    table.picture && h('img.poster', { src: table.picture, alt: texts.partyPicture, width: 1080, height: 1920 }),
  ];
}
