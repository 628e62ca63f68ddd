// Eight phones play a secret weekend. Notes are made, forgotten, doubled, false and late, and the telling ends it.

import assert from 'node:assert/strict';
import { host, inTurn, leave, openPhone, together } from './party.js';

const names = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay', 'Gus', 'Hal'];
const phones = await together(names, () => openPhone(process.argv[2]));
const [ana, ben, cleo, dev, eli, fay, gus] = phones;
const allSee = (text) => together(phones, (phone) => phone.sees(text));
const tell = (...answers) => inTurn(answers, (word) => host('tell', String(names.indexOf(word) + 1 || word)));

/** Two taps from the resting screen. */
async function noteCatch(phone, victim) {
  await phone.tap('I caught someone');
  await phone.tap(victim);
  await phone.sees(`You caught ${victim}.`);
}

await together(phones, async (phone, seat) => {
  await phone.tap(names[seat]);
  await phone.tap('Do I start with the card?');
  await phone.sees(phone === gus ? 'You start with the card.' : 'Someone else starts with the card.');
  await phone.tap('Got it');
});
await host('advance', '30');

await noteCatch(gus, 'Dev');
await gus.tap('Done');

// The notes lead to Dev, and to nobody else.
await dev.tap('My notes');
await dev.sees(/Nothing noted yet\.\s+1 X\S*, as noted so far/);
await dev.tap('Read the card');
await dev.sees('The card, as noted so far');
assert.equal((await dev.texts('.box .drawing')).length, 1);
await dev.shoot('the-card');
await dev.tap('How to play');
await dev.tap('Back');
await dev.sees('My notes so far');
await dev.tap('Done');

// Dev catches Ben and notes nothing.
await ben.tap('My notes');
await ben.tap('Read the card');
await ben.sees('The card opens when the notes lead to you.');
await ben.tap('Done');
await ben.tap('Someone found it on me');
await ben.tap('Gus');
await ben.tap('Done');
await ben.sees(/My notes so far\s+Gus found the card on you\./);
await ben.tap('Done');

await noteCatch(ana, 'Hal');
await ana.enter('What did you say?', 'could you grab my towel?');
await ana.tap('Done');
await noteCatch(ana, 'Hal');
await ana.until('the note twice', async () => (await ana.texts('.rows li')).length === 2);
await ana.shoot('twice');
await ana.tap('Take it back');

await noteCatch(eli, 'Ben'); // That never happened.
await eli.tap('Done');
await fay.goOutOfRange();
await noteCatch(fay, 'Cleo');
await fay.tap('Done');

await allSee('Notes are optional.');
const pages = await together(phones, (phone) => phone.text('main'));
assert.equal(new Set(pages).size, 1, 'At rest, all phones must look alike.');

await tell('end');
await cleo.sees('The game is over. Gather round!');
await cleo.tap('My notes');
await noteCatch(cleo, 'Fay');
await cleo.sees('Written down for Cleo.');

await tell('begin');
await cleo.sees('Gus had the card. What happened?');
await tell('Dev', 'Ben', 'found', 'Gus', 'Ana', 'Hal');
await fay.comeBack();
await allSee(/GOOD BOY!\s+Ana caught Hal\.\s+“could you grab my towel\?”\s+Hal had the card\./);
assert.deepEqual(await cleo.texts('main button'), [], 'Phones only watch.');
await cleo.shoot('telling');
await fay.until('delivery', () => fay.run(() => localStorage.getItem('goodcard.outbox') === '[]'));

// The table skips the loop from Cleo to Fay and back. The notes bring it up.
await tell('Dev', 'Cleo', 'kept');
for (let note = 0; note < 3; ++note) {
  const before = await ana.until('a note', async () => (await ana.text('h2')).match(/^A note says: .*/)?.[0]);
  await tell(before.includes('Eli caught Ben.') ? 'no' : 'yes');
  await ana.until('the next question', async () => (await ana.text('h2')) !== before);
}
await allSee('Is your number right?');
await tell('right');
await allSee('are level on fewest X’s!');
await host('winners');
await allSee('Eli and Gus share the win!');
await cleo.shoot('weekend-result');
await leave();
