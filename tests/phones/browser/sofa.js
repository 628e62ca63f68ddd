// Runs the built program, on its real clock, and never touches it. Six phones and a newcomer play a match and its
// rematch, with the show in an eighth page.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inTurn, leave, openPhone, openTelevision, together } from './party.js';

const program = process.argv[2];
const folder = mkdtempSync(join(tmpdir(), 'goodcard-'));
const data = ['--data', folder];
const file = join(folder, 'match.json');
const names = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay', 'Gus'];
const setup = { game: 'best-card', players: names.slice(0, 6), rules: { appDeals: true } };
writeFileSync(file, JSON.stringify({ format: 'goodcard-match', version: 2, id: 'first', ...setup, moves: [] }));
const app = spawn(program, [file, ...data, '--phones', '127.0.0.1:0']);
process.on('exit', () => {
  app.kill('SIGKILL');
  rmSync(folder, { recursive: true, maxRetries: 3 });
});
const url = (await once(app.stdout, 'data')).toString().trim();

const phones = await together(names, () => openPhone(url));
const [ana, ben, cleo, dev, eli, fay, gus] = phones;
const television = await openTelevision(`${url}/show`);
const nameOf = (phone) => names[phones.indexOf(phone)];
const outcome = /(right|wrong)\. /;
const all = (players, text) => together(players, (phone) => phone.sees(text));

/** Four are a majority of six, and of seven. */
async function call(label) {
  await together([ana, ben], (phone) => phone.tap(label));
  await cleo.sees('ready: Ana and Ben. it takes 2 more.');
  await television.changes(label.replaceAll(' ', '-'));
  await ana.shoot(`sofa-${label.replaceAll(' ', '-')}`);
  await together([cleo, dev], (phone) => phone.tap(label));
}

/** Returns whom the table should name. */
async function deal(round, players) {
  await call(`deal round ${round}`);
  await together(players, (phone) => phone.shows('.hand'));
  await television.changes('look');
  const hands = await together(players, (phone) => phone.holdCards(() => phone.texts('.word')));
  const holder = players[hands.findIndex(([, held]) => held === 'best card')];
  return holder ? nameOf(holder) : 'the centre';
}

/** The last ballot starts three seconds that a busy machine could miss, so the page notes that it showed them. */
async function vote(players, choiceOf) {
  await ana.run(() => {
    window.counted = false;
    const note = () => (window.counted ||= Boolean(document.querySelector('.closing')));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await together(players, (phone, seat) => phone.tap(choiceOf(phone, seat), '.choice'));
}

const accuse = (place) => (phone) => (place === nameOf(phone) ? 'the centre' : place);

async function voteOn(place, players) {
  await vote(players, accuse(place));
  await ana.until('the three seconds', () => ana.run(() => window.counted));
  await ana.shoot('sofa-closing');
  await television.changes('closing');
}

async function aSplitVoteAndANewcomer(players) {
  const place = await deal(1, players);
  await eli.tap('two-minute timer');
  await ana.sees(/[12]:\d\d/);
  await ana.pointAt('the centre');
  await ana.run(() => scrollTo(0, document.querySelector('.ballot').offsetTop));
  assert.ok(await ana.run(() => document.querySelector('.timer').getBoundingClientRect().top >= 0));
  await vote(players, (phone, seat) => names[(seat + 1) % 2]);
  await all(players, 'no majority. vote again.');
  await television.changes('split');

  await gus.submit('Not playing yet?', 'Gus');
  await ben.sees('let Gus in');
  await ben.shoot('sofa-newcomer');
  await ben.tap('let Gus in');
  await gus.sees('You’re in from the next round, Gus.');
  await voteOn(place, players);
  await all(players, 'right. ');
  assert.deepEqual(await ana.texts('.shown .name'), [...names.slice(0, 6), 'the centre']);
  await gus.shows('.shown');
}

async function aLockedPhone() {
  const awake = phones.filter((phone) => phone !== fay);
  await fay.goOutOfRange();
  await vote(awake, accuse(await deal(2, awake)));
  await all(awake, 'yet to vote: Fay.');
  await call('close the vote');
  await all(awake, outcome);
  await fay.comeBack();
  await fay.sees(/round 2\s+(right|wrong)\. /);
}

async function theLastRound(round, players) {
  await call('make it the last round');
  await all(players, 'the next round is the last.');
  await voteOn(await deal(round, players), players);
  await all(players, /wins!|share the win!/);
  assert.doesNotMatch(await ana.text(), outcome);
  await television.changes('winners');
}

async function aRoundSatOut() {
  const players = phones.filter((phone) => phone !== eli);
  await eli.tap('sit out');
  await eli.sees('you are sitting out');
  const place = await deal(1, players);
  await eli.sees('the others are playing.');
  await eli.shoot('sofa-sitting-out');
  await eli.tap('come back in');
  await eli.sees('you are back from the next round.');
  await gus.tap('leave the match');
  await gus.sees('Are you sure?');
  await gus.shoot('sofa-leaving');
  await gus.tap('leave the match');
  await gus.sees('you leave after this round.');
  await voteOn(place, players);
  await gus.tap('Ask to come back');
  await ben.tap('let Gus in');
  await gus.shows('.shown');
}

const six = phones.slice(0, 6);
await inTurn(six, (phone) => phone.tap(nameOf(phone)));
await all(six, 'you are in.');
await aSplitVoteAndANewcomer(six);
await aLockedPhone();
await theLastRound(3, phones);
await call('rematch');
await all(phones, 'you are in.');
await aRoundSatOut();
await theLastRound(2, phones);

const { moves } = JSON.parse(execFileSync(program, [...data, 'export', 'first']));
const steps = moves.map(({ type }) => type).filter((type) => !['look', 'ballot'].includes(type));
assert.equal(
  steps.join(' '),
  'start-round set-timer close-vote close-vote reveal join ' +
    'start-round close-vote reveal last-round start-round close-vote reveal',
);
await television.close();
await leave();
app.kill();
