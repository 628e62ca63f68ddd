// Six phones and Gus at the laptop play to 3 points. With "blocked" after the URL, no WebSocket opens.

import assert from 'node:assert/strict';
import { host, inTurn, leave, openPhone, together } from './party.js';
import { until } from './until.js';

const [url, sockets] = process.argv.slice(2);
const blocksSockets = sockets === 'blocked';
const names = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];
const phones = await together(names, () => openPhone(url, { blocksSockets }));
const everyone = (act) => together(phones, act);
const readCards = (phone) => phone.holdCards(() => phone.texts('.word'));
const press = (...keys) => inTurn(keys, (key) => host('press', key));
const hellos = (phone) => phone.wifi.heads.filter((head) => /^GET \/(socket|stream)/.test(head)).length;

/** On a busy machine a socket may be slow to open, and the page then goes over to requests until it is reloaded. */
async function opensItsSocket(phone) {
  await phone.pointAt('Gus');
  for (let reloads = 0; reloads < 3 && !phone.wifi.hasSpokenOverSocket(); ++reloads) {
    await phone.reload();
    await phone.pointAt('Gus');
  }
  assert.ok(phone.wifi.hasSpokenOverSocket(), 'The WebSocket must open.');
}

async function vote(phone, choice) {
  await phone.tap(choice);
  await phone.sees(`recorded: ${choice}.`);
}

async function splitTheVote() {
  await everyone((phone, seat) => vote(phone, names[(seat + 1) % 2]));
  await phones[0].run(() => scrollTo(0, document.body.scrollHeight));
  await press('Return', 'Return', 'C', 'Return');
  await everyone((phone) => phone.sees('no majority.'));
  assert.deepEqual(await phones[0].texts('.tally .name'), ['Ana', 'Ben', 'the centre']);
  assert.deepEqual(await phones[0].texts('.tally .score'), ['3', '3', '1']);
  assert.equal(await phones[0].run(() => scrollY), 0, 'The news must be on the screen.');
  await phones[0].shoot('split');
  await press('Return');
}

async function playRound(round, { before, after } = {}) {
  await press('Return', 'S');
  await everyone((phone) => phone.sees(`round ${round}`));
  const hands = await everyone(readCards);
  assert.equal(new Set(hands.map(([noted]) => noted)).size, names.length);
  const holder = hands.findIndex(([, held]) => held === 'best card');
  await before?.();

  // If no phone has it, it is with Gus or in the centre, and the guests cannot know which.
  await everyone((phone, seat) => vote(phone, holder < 0 || seat === holder ? 'the centre' : names[holder]));
  await after?.(hands);
  await press('Return', 'Return', holder < 0 ? 'C' : String(holder + 1), 'Return');
  await everyone((phone) => phone.sees('the table says that'));
  assert.doesNotMatch(await phones[0].text(), /(right|wrong)\. /);
  await press('Return');
  await everyone((phone) => phone.sees(/(right|wrong)\. /));
}

async function reloadAndRestart(hands) {
  await phones[0].reload();
  await phones[0].sees('recorded:');
  const before = phones.map(hellos);
  await host('restart');
  await until('the phones to call again', () => phones.every((phone, seat) => hellos(phone) > before[seat]));
  await everyone((phone) => phone.lacks('.offline'));
  assert.deepEqual(await everyone(readCards), hands);
}

if (!blocksSockets) await inTurn(phones, opensItsSocket);
const place = await phones[0].pointAt('Gus');
await everyone((phone, seat) => seat > 0 && phone.tap(names[seat]));
await phones[0].until('five taken names', async () => (await phones[0].texts('[data-taken]')).length === 5);
assert.deepEqual(await phones[0].pointAt('Gus'), place, 'A name must not move while others are taken.');
await phones[0].tap('Ana');
await everyone((phone) => phone.sees('you are in.'));
await playRound(1, { before: splitTheVote, after: reloadAndRestart });
for (let round = 2; !(await phones[0].text()).includes('that was the last round.'); ++round) await playRound(round);
assert.doesNotMatch(await phones[0].text(), /wins!|share the win!/, 'The laptop has not said who won.');
await press('Return');
await everyone((phone) => phone.sees(/wins!|share the win!/));
await phones[0].shoot('winners');
if (blocksSockets) assert.ok(phones.every((phone) => phone.wifi.heads.some((head) => head.includes('/stream'))));
await leave();
