// Runs the built program, kills it, and has Ana read the card and write down a catch meanwhile.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { leave, openPhone } from './party.js';

const program = process.argv[2];
const folder = mkdtempSync(join(tmpdir(), 'goodcard-'));
const data = ['--data', folder];
const file = join(folder, 'weekend.json');
const setup = {
  game: 'good-boy',
  players: ['Ana', 'Ben', 'Cleo'],
  rules: { secret: true, followCard: true },
  firstHandler: 1,
};
writeFileSync(file, JSON.stringify({ format: 'goodcard-match', version: 2, ...setup, moves: [] }));
const id = execFileSync(program, [...data, 'import', file])
  .toString()
  .trim();

let app = spawn(program, [...data, '--phones', '127.0.0.1:0']);
process.on('exit', () => {
  app.kill('SIGKILL');
  rmSync(folder, { recursive: true, maxRetries: 3 });
});
const url = (await once(app.stdout, 'data')).toString().trim();
const ana = await openPhone(url);
await ana.tap('Ana');
await ana.tap('Do I start with the card?');
await ana.tap('Got it');
await ana.sees('My notes');

app.kill('SIGKILL');
await ana.shows('.offline');
const quiet = await ana.text();
await ana.tap('My notes');
await ana.tap('Read the card');
await ana.sees('The card, as noted so far');
await ana.tap('Done');
await ana.tap('Done');

// The wrong name, taken back from the list; then the right one.
await ana.tap('I caught someone');
await ana.tap('Cleo');
await ana.sees('Kept on this phone for Ana.');
await ana.tap('Done');
assert.equal(await ana.text(), quiet, 'A neighbour must not see that something is waiting.');
await ana.tap('My notes');
await ana.sees(/You caught Cleo\.\s+Not delivered yet/);
await ana.tap('Read the card');
await ana.sees('Your latest note has to reach the laptop first.');
await ana.tap('Done');
await ana.tap('You caught Cleo.');
await ana.tap('Take it back');
await ana.sees('Nothing noted yet.');
await ana.tap('Done');
await ana.tap('I caught someone');
const before = Date.now();
await ana.tap('Ben');
const after = Date.now();
await ana.enter('What did you say?', 'pass the salt');
await ana.tap('Done');

// The page comes from the browser's cache, with what is waiting.
await ana.open();
await ana.tap('My notes');
await ana.sees(/You caught Ben\.\s+“pass the salt”\s+Not delivered yet/);
await ana.shoot('away');
const outbox = await ana.run(() => localStorage.getItem('goodcard.outbox'));
const delivery = () => ana.until('delivery', () => ana.run(() => localStorage.getItem('goodcard.outbox') === '[]'));

app = spawn(program, data);
await delivery();

// As if the answers had been lost: the page finds everything still waiting, and sends it again.
await ana.run((letters) => localStorage.setItem('goodcard.outbox', letters), outbox);
await ana.reload();
await delivery();

const { moves } = JSON.parse(execFileSync(program, [...data, 'export', id, '--with-secrets']));
const catches = moves.filter(({ type }) => type === 'catch');
assert.deepEqual(
  catches.map(({ by, victim }) => [by, victim]),
  [[1, 2]],
);
// The page reckons the laptop's time from a message that took a moment to come, so it can only be early.
const at = Date.parse(catches[0].at);
assert.ok(at <= after && at > before - 3000, catches[0].at);
assert.deepEqual(
  moves.filter(({ type }) => type === 'amend').map(({ entry, quote }) => [entry, quote]),
  [[1, 'pass the salt']],
);
assert.equal(moves.filter(({ readCard }) => readCard).length, 1);
await leave();
app.kill();
