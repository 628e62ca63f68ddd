// The closing ceremony, which ends on the player's own card and the party's picture.

import { h } from './dom.js';
import { drawing, heading, playerName, scoreTable } from './parts.js';
import { update } from './state.js';
import { texts } from './texts.js';

/** @import {Party} from './protocol.js' */

/**
 * The picture is kept in the page, so that it can be saved after the laptop has gone.
 * @type {{address: string, file: string, image: string} | undefined}
 */
let kept;
let isFetching = false;

/**
 * @param {Blob} png
 * @returns {Promise<string>} An address that holds the picture itself, which a long press can save too.
 */
function asDataAddress(png) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([png], { type: 'image/png' }));
  });
}

/** @param {string} address */
async function keepPicture(address) {
  if (isFetching || kept?.address === address) return;
  isFetching = true;
  try {
    const response = await fetch(address);
    if (!response.ok) return;
    const png = await response.blob();
    const image = await asDataAddress(png);
    if (kept) URL.revokeObjectURL(kept.file);
    kept = { address, image, file: URL.createObjectURL(png) };
    update();
  } catch {
    // The laptop is away. The screen is drawn every second, and tries again then.
  } finally {
    isFetching = false;
  }
}

/** @param {Party} table */
export function partyScreen(table) {
  if (table.picture) keepPicture(table.picture);
  const picture = table.picture ? kept : undefined;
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
    picture && h('a.save', { href: picture.file, download: `${table.title}.png` }, texts.savePicture),
    picture && h('img.poster', { src: picture.image, alt: texts.partyPicture, width: 1080, height: 1920 }),
  ];
}
