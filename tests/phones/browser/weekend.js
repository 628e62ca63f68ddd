// Eight phones play a secret weekend. Entries are made only at check-ins, in seat order, and no time is touched.

import assert from 'node:assert/strict';
import { host, inTurn, leave, move, openPhone, together } from './party.js';

const names = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay', 'Gus', 'Hal'];
const caught = (by, other) => ({ by, other, answer: 'I caught someone' });
const found = (by, other) => ({ by, other, answer: 'Someone found it on me' });

// What really happens before each check-in. Gus starts, and the coin mostly runs against the order of the seats.
const days = [
  [caught('Gus', 'Dev'), caught('Dev', 'Ben'), found('Ben', 'Gus'), caught('Gus', 'Ana')],
  [caught('Ana', 'Hal'), caught('Hal', 'Dev'), caught('Dev', 'Cleo')],
];
const lie = caught('Eli', 'Fay');

const phones = await together(names, () => openPhone(process.argv[2]));
const phoneOf = (name) => phones[names.indexOf(name)];

/** Ends on the player's own page. */
async function checkIn(name, deeds, holds) {
  const phone = phoneOf(name);
  await phone.tap('Check in');
  for (const { other, answer } of deeds) {
    await phone.tap('Yes');
    await phone.tap(answer);
    await phone.tap(other);
    await phone.sees(`Written down for ${name}.`);
    if (other === 'Hal') await tellTheWords(phone);
  }
  await phone.tap(holds ? 'Yes' : 'No');
  if (holds) await phone.tap('I still have it');
  await phone.sees('Your page');
  return phone;
}

async function tellTheWords(phone) {
  await phone.tap('Add the command and the words');
  await phone.enter('Which command was it?', 'Fetch');
  await phone.enter('What did you say?', 'could you grab my towel?');
  await phone.tap('Save');
}

const maskedRows = async (phone) => (await phone.texts('.box:first-child[data-masked]')).length;

await together(phones, async (phone, seat) => {
  await phone.tap(names[seat]);
  await phone.tap('Do I start with the coin?');
  await phone.sees(names[seat] === 'Gus' ? 'You are the first Handler.' : 'You are not the first Handler.');
  await phone.tap(names[seat] === 'Gus' ? 'I have the coin' : 'Someone else has it');
});

for (const [day, deeds] of days.entries()) {
  await host('advance', String(20 * 3600));
  const holder = deeds.at(-1).other;
  await inTurn(names, async (name) => {
    const told = [...deeds, ...(day === 0 ? [lie] : [])].filter(({ by }) => by === name);
    const phone = await checkIn(name, told, name === holder);
    // The holder comes before those whose entries lead to them.
    if (name === holder) await phone.sees('An entry is still to come.');
    assert.equal(await maskedRows(phone), names.length - 1);
    if (day === 0 && name === lie.other) {
      await phone.sees('Eli caught you');
      await phone.tap('That did not happen');
      await phone.tap('That did not happen');
      await phone.sees('You say that this did not happen.');
    }
    if (day === 1 && name === lie.by) {
      await phone.sees('Fay says that this did not happen.');
      await phone.shoot('disputed');
      await phone.tap('Correct');
      await phone.tap('Take it back');
    }
    await phone.tap('Done');
  });
  await together(phones, (phone) => phone.sees('Check in'));
  const pages = await together(phones, (phone) => phone.run(() => document.querySelector('main').innerText));
  assert.equal(new Set(pages).size, 1, 'Between visits, all phones must look alike.');
}

const cleo = await checkIn('Cleo', [], true);
await cleo.sees('You have the card.');
assert.equal(await maskedRows(cleo), 0);
await cleo.shoot('the-card');

await move('finish');
await together(phones, (phone) => phone.sees('Eyes on the big screen!'));
await host('press', 'S');
await together(phones, (phone) => phone.sees('Eli, Fay and Gus share the win!'));
await cleo.shoot('weekend-result');
await leave();
