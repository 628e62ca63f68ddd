// A phone follows the closing ceremony to its player's own card and the picture.

import assert from 'node:assert/strict';
import { host, leave, move, openPhone } from './party.js';

const ben = await openPhone(process.argv[2]);
await ben.tap('Ben');
await ben.shows('[data-screen=good-boy]');
await move('catch', { by: 1, victim: 2, quote: 'Do sit down' });
await move('finish');
await host('press', 'F4');
for (const line of ['Our party', 'Do sit down', 'Best Handler', 'Goodest boy', 'And the champion is…', 'Champion']) {
  await host('press', 'Return');
  await ben.sees(line);
}
await ben.shoot('ceremony-champion');
await host('press', 'Return');
await ben.sees('Place 2 of 2');
await ben.until('the picture', () => ben.run(() => document.querySelector('img.poster').naturalWidth === 1080));
assert.equal(await ben.run(() => document.querySelector('a.save').download), 'Our party.png');
await ben.shoot('ceremony-own-card');
// Saving asks nothing of the laptop.
assert.match(await ben.run(() => document.querySelector('a.save').href), /^blob:/);
assert.match(await ben.run(() => document.querySelector('img.poster').src.slice(0, 20)), /^data:image\/png/);
await ben.run(() => {
  window.saves = 0;
  document.querySelector('a.save').addEventListener('click', (event) => (event.preventDefault(), ++window.saves));
});
await ben.doubleTap('Save the picture', 'a');
await ben.lacks('[data-fresh]');
assert.equal(await ben.run(() => window.saves), 1);

// A second ceremony fetches a phone from another tab.
await ben.run(() => document.querySelector('button.tab[aria-current=false]').click());
await ben.shows('[data-screen=result]');
await host('press', 'Return');
await host('press', 'F4');
await host('press', 'Return');
await ben.shows('[data-screen=party]');
await leave();
