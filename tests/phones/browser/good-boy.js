// Runs the built program, kills it, and has Ana write down a catch meanwhile.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { leave, openPhone, sees, tap } from './party.js';

const program = process.argv[2];
const folder = mkdtempSync(join(tmpdir(), 'goodcard-'));
const data = ['--data', folder];
const file = join(folder, 'weekend.json');
const setup = { game: 'good-boy', players: ['Ana', 'Ben', 'Cleo'], rules: { secret: true }, firstHandler: 1 };
writeFileSync(file, JSON.stringify({ format: 'goodcard-match', version: 1, ...setup, moves: [] }));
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
await tap(ana, 'Ana');
await sees(ana, 'Show my card');

app.kill('SIGKILL');
await sees(ana, 'The laptop is asleep or out of range.');
const before = Date.now();
await tap(ana, 'I caught…');
await tap(ana, 'Ben');
await sees(ana, 'Kept on this phone');
const after = Date.now();
const outbox = await ana.evaluate(() => localStorage.getItem('goodcard.outbox'));

app = spawn(program, data);
await sees(ana, 'Written down.');

// As if the answer had been lost: the page finds the entry still waiting, and sends it again.
await ana.evaluate((letters) => localStorage.setItem('goodcard.outbox', letters), outbox);
await ana.reload();
await sees(ana, 'Written down.');
await tap(ana, 'Show my card');
await sees(ana, 'You do not have the card.');
await ana.evaluate(() => dispatchEvent(new Event('blur')));
assert.equal(await ana.getByText('You do not have the card.').count(), 0);

const { moves } = JSON.parse(execFileSync(program, [...data, 'export', id, '--with-secrets']));
const catches = moves.filter(({ type }) => type === 'catch');
assert.deepEqual(
  catches.map(({ by, victim }) => [by, victim]),
  [[1, 2]],
);
// The page reckons the laptop's time from a message that took a moment to come, so it can only be early.
const at = Date.parse(catches[0].at);
assert.ok(at <= after && at > before - 3000, catches[0].at);
await leave();
app.kill();
