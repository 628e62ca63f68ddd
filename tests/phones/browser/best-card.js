// Six phones and Gus at the laptop play to 3 points.

import assert from 'node:assert/strict';
import { holdCards, host, leave, openPhone, sees, tap } from './party.js';

const names = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];
const phones = await Promise.all(names.map(() => openPhone(process.argv[2])));
const everyone = (act) => Promise.all(phones.map(act));
const readCards = (phone) => holdCards(phone, () => phone.locator('.word').allTextContents());

async function vote(phone, choice) {
  await tap(phone, choice);
  await sees(phone, `recorded: ${choice}.`);
}

async function playRound(round, interruption) {
  await host('press', 'Return');
  await host('press', 'S');
  await everyone((phone) => sees(phone, `round ${round}`));
  const hands = await everyone(readCards);
  assert.equal(new Set(hands.map(([noted]) => noted)).size, names.length);
  const holder = hands.findIndex(([, held]) => held === 'best card');

  // If no phone has it, it is with Gus or in the centre, and the guests cannot know which.
  await everyone((phone, seat) => vote(phone, holder < 0 || seat === holder ? 'the centre' : names[holder]));
  await interruption?.(hands);
  await host('press', 'Return');
  await host('press', 'Return');
  await host('press', holder < 0 ? 'C' : String(holder + 1));
  await host('press', 'Return');
  await everyone((phone) => sees(phone, 'the table says that'));
  assert.equal(await phones[0].getByText(/(right|wrong)\. /).count(), 0);
  await host('press', 'Return');
  await everyone((phone) => sees(phone, /(right|wrong)\. |Eyes on the big screen/));
}

async function reloadAndRestart(hands) {
  await phones[0].reload();
  await sees(phones[0], 'recorded:');
  const sockets = everyone((phone) => phone.waitForEvent('websocket'));
  await host('restart');
  await sockets;
  await everyone((phone) => phone.locator('.offline').waitFor({ state: 'detached' }));
  assert.deepEqual(await everyone(readCards), hands);
}

const place = () => phones[0].getByRole('button', { name: 'Gus' }).boundingBox();
const before = await place();
await everyone((phone, seat) => seat > 0 && tap(phone, names[seat]));
await phones[0].getByText('On another phone').nth(4).waitFor();
assert.deepEqual(await place(), before, 'A name must not move under a finger while others are taken.');
await tap(phones[0], 'Ana');
await everyone((phone) => sees(phone, 'you are in.'));
await playRound(1, reloadAndRestart);
for (let round = 2; !(await phones[0].locator('[data-screen=result]').count()); ++round) await playRound(round);
assert.equal(await phones[0].getByText(/wins!|share the win!/).count(), 0, 'The laptop has not said who won.');
await host('press', 'Return');
await everyone((phone) => sees(phone, /wins!|share the win!/));
await leave();
