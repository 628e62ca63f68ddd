// Walks one phone through every screen with awkward names. At 320 and 390 px nothing may stick out, and every control
// must be big enough for a thumb. GOODCARD_SHOTS names a folder for pictures.

import assert from 'node:assert/strict';
import { holdCards, host, leave, openPhone, sees, tap } from './party.js';

const url = new URL(process.argv[2]);
const long = 'Maximiliane Wolfeschlegelsteinhausen-Bergerdorff the Younger';
const players = [
  long,
  'عبد الرحمن',
  '山田 太郎',
  '🐶 Rex 🎉',
  '<b>Tom</b> & Jo',
  'Sam',
  'Sam',
  '$& =A1',
  'Zoë %1 O’Brien',
];
const phone = await openPhone(url.origin, { colorScheme: process.env.GOODCARD_TEST_THEME ?? 'light' });
const move = (type, fields) => host('move', { type, ...fields });

function misfits() {
  const width = document.documentElement.clientWidth;
  const isMisfit = (element) => {
    const box = element.getBoundingClientRect();
    const small = element.matches('button, input, summary') && Math.min(element.offsetWidth, element.offsetHeight) < 44;
    return element.checkVisibility() && (small || box.left < 0 || box.right > width);
  };
  return [...document.querySelectorAll('header *, .notices *, main *')]
    .filter(isMisfit)
    .map((element) => element.outerHTML);
}

async function measure(page, name) {
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 390, height: 740 },
  ]) {
    await page.setViewportSize(viewport);
    assert.deepEqual(await page.evaluate(misfits), [], `${name} at ${viewport.width} px`);
    const folder = process.env.GOODCARD_SHOTS;
    if (folder) await page.screenshot({ path: `${folder}/phone-${viewport.width}-${name}.png`, fullPage: true });
  }
}

async function check(name, text) {
  await sees(phone, text);
  await measure(phone, name);
}

async function submit(label, value) {
  await phone.getByLabel(label).fill(value);
  await phone.keyboard.press('Enter');
}

await sees(phone, 'Type the room code');
await submit('Room code', 'aaaaa');
await check('code', 'That is not the room code.');
await submit('Room code', url.pathname.slice(1).toLowerCase());
await check('waiting', 'Waiting for the host');

await host('press', '2');
await host('type', 'Ana');
await host('press', 'Return');
await check('set-up', 'Ana');
await submit('Type your name', long);
await check('signed-up', 'The host is setting up.');

const endsAt = '2026-10-25T17:00:00Z';
await host('start', { game: 'good-boy', players, firstHandler: 1, rules: { secret: true }, endsAt });
await check('secret', 'Show my card');
await tap(phone, 'Show my card');
await check('secret-handler', 'You have the card.');
await tap(phone, 'I caught…');
await tap(phone, 'Earlier');
await check('entry', 'Who obeyed?');
await tap(phone, '$& =A1');
await check('secret-masked', /You caught .\$& =A1.\./);
await tap(phone, 'Correct');
await check('correct', 'Withdraw this entry');
await tap(phone, '<b>Tom</b> & Jo');
await sees(phone, /You caught .<b>Tom/);
await check('choose-pin', 'With a four-digit PIN');
await submit('Choose a PIN', '1234');
await phone.getByText('With a four-digit PIN').waitFor({ state: 'detached' });

const other = await openPhone(url.href);
await other.getByRole('button', { name: 'On another phone', disabled: true }).waitFor();
await measure(other, 'taken');
await other.close();

await move('finish');
await check('finale', 'Eyes on the big screen!');
await host('press', 'S');
await check('good-boy-result', 'share the win!');

await host('start', { game: 'good-boy', players: ['Ana', 'Ben'], firstHandler: 1, rules: { paper: true } });
await check('seats', 'Who are you?');
await tap(phone, 'Ana');
await check('paper', 'on the paper card');
await move('totals', { marks: [0, 1] });
await host('start', { game: 'good-boy', players, firstHandler: 2, endsAt });
await tap(phone, long);
await move('catch', { by: 2, victim: 1 });
await move('catch', { by: 1, victim: 4 });
await check('open', 'Dog Handler');

await host('start', { game: 'best-card', players, rules: { appDeals: true, bestColour: true } });
await check('best-card-start', 'you are in.');
const noted = ['kite', 'fish', 'teapot', 'umbrella', 'cactus', 'rocket', 'snail', 'crown', 'anchor'];
await move('start-round', { deal: { noted, held: ['best', ...noted.slice(1)], centre: 'kite' } });
await move('set-timer', { endsAt: '2026-10-23T17:03:00Z' });
await check('round', 'hold to see your cards');
await holdCards(phone, async () => {
  await move('ballot', { seat: 2, for: 1 });
  await sees(phone, 'voted: 1 of 9');
  assert.equal(await phone.locator('.word').count(), 2, 'A move by someone else must not break the hold.');
});
await tap(phone, 'the centre');
await tap(phone, 'show without holding');
await check('voted', 'recorded: the centre.');
await move('verdict', { for: 'centre' });
await check('verdict', 'the table says');
await move('reveal');
await check('outcome', /(right|wrong)\. /);
await move('finish');
await check('best-card-result', /wins!|share the win!/);

// Out of range, with an entry that the laptop turns down when it arrives.
await host('start', { game: 'good-boy', players: ['Ana', 'Ben', long], firstHandler: 1 });
await sees(phone, 'Open scoreboard');
await phone.context().setOffline(true);
await host('restart');
await tap(phone, 'I caught…');
await tap(phone, 'Ben');
await check('offline', 'Kept on this phone');
await move('finish');
await phone.context().setOffline(false);
await check('refused', 'The match is over.');
await tap(phone, /^OK$/);

// A seat with a PIN and no phone.
await host('start', { game: 'good-boy', players: ['Cleo', 'Dev', 'Eli'], firstHandler: 1, rules: { secret: true } });
await host('pin', '2468');
await phone.getByRole('button', { name: 'Cleo' }).tap();
await submit(/The PIN of/, '1111');
await check('pin', 'That is not the PIN of Cleo.');
await submit(/The PIN of/, '2468');
await sees(phone, 'Show my card');

const arabic = await openPhone(url.href, { locale: 'ar-EG' });
assert.equal(await arabic.locator('html').getAttribute('dir'), 'rtl');
await arabic.locator('.choice').nth(1).tap();
await arabic.locator('.cover').tap();
await measure(arabic, 'right-to-left');
await leave();
