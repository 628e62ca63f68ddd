// A phone for each language walks through every screen with awkward names. At 320 and 390 px, and with text of twice
// the size, nothing may be clipped or broken inside a word, and every control must be big enough for a thumb.

import assert from 'node:assert/strict';
import { host, inTurn, leave, move, openPhone, start, together } from './party.js';

const [address, ...languages] = process.argv.slice(2);
const url = new URL(address);
const long = 'Maximiliane Wolfeschlegelsteinhausen-Bergerdorff the Younger';
const players = [
  long,
  'عبد الرحمن',
  '山田 太郎',
  '🐶 Rex 🎉',
  '<b>Tom</b> & Jo',
  'Sam',
  'Sam',
  'the centre',
  'Zoë %1 $& =A1',
];
const labels = [...players.slice(0, 5), 'Sam (1)', 'Sam (2)', ...players.slice(7)];
const phones = await together(languages, (language) => openPhone(url.origin, { language }));
const everyone = (act) => together(phones, act);
const tap = (word) => everyone((phone) => phone.tap(phone.words[word]));
const submit = (word, value) => everyone((phone) => phone.submit(phone.words[word].split('%1')[0], value));

function misfits() {
  const width = document.documentElement.clientWidth;
  const faults = [];
  for (const element of document.querySelectorAll('#page *:not(.spoken)')) {
    const { left, right } = element.getBoundingClientRect();
    const isControl = element.matches('button, input');
    if (isControl && Math.min(element.offsetWidth, element.offsetHeight) < 44) faults.push(['small', element]);
    if (left < -0.5 || right > width + 0.5) faults.push(['outside', element]);
    if (!element.matches('input, .choices, .choice, .box') && element.scrollWidth > element.clientWidth + 1)
      if (element.clientWidth > 0) faults.push(['overflowing', element]);
    if (getComputedStyle(element).overflowWrap !== 'normal') faults.push(['broken', element]);
  }
  return faults.map(([fault, element]) => `${fault}: ${element.outerHTML.slice(0, 200)}`);
}

async function measure(phone, name) {
  for (const [width, height, text] of [
    [320, 568, 200],
    [320, 568, 100],
    [390, 740, 100],
  ]) {
    await phone.resize(width, height);
    await phone.run((size) => {
      document.documentElement.style.fontSize = `${size}%`;
      dispatchEvent(new Event('resize'));
    }, text);
    await phone.shoot(`${width}-${text}-${name}`);
    assert.deepEqual(await phone.run(misfits), [], `${name} at ${width} px and ${text}%`);
  }
}

/** `sign` is a selector, or the key of one of the page's texts. */
function check(name, sign) {
  return everyone(async (phone) => {
    await (phone.words[sign] ? phone.sees(phone.words[sign].split('%1').at(0)) : phone.shows(sign));
    await measure(phone, name);
  });
}

async function joining() {
  await check('code', 'askCode');
  await phones[0].submit(phones[0].words.roomCode, 'aaaaa');
  await phones[0].shows('.error');
  await measure(phones[0], 'wrong-code');
  await submit('roomCode', url.pathname.slice(1).toLowerCase());
  await check('waiting', 'noMatch');
  await host('press', '2');
  await host('type', 'Ana');
  await host('press', 'Return');
  await check('set-up', '.choice');
  await inTurn(phones, async (phone, seat) => {
    await phone.submit(phone.words.yourName, players[seat]);
    await phone.shows('.tags');
  });
  await check('signed-up', 'notMe');
  await tap('howToPlay');
  await check('lesson', '.lesson');
  await host('press', 'Esc');
}

async function secretCard() {
  const endsAt = '2026-10-25T17:00:00Z';
  await start({
    game: 'good-boy',
    players,
    firstHandler: 1,
    rules: { secret: true, followCard: true },
    endsAt,
  });
  await check('seats', 'askToJoin');
  await everyone((phone, seat) => phone.tap(labels[seat]));
  await tap('whoStarts');
  await check('draw', 'gotIt');
  await tap('gotIt');
  await check('secret', 'whyNotes');
  await tap('myNotes');
  await tap('readCard');
  await everyone((phone) => phone.lacks('.lead'));
  await check('card', 'done');
  await tap('done');
  await tap('caughtSomeone');
  await check('who', 'askVictim');
  await everyone((phone, seat) => phone.tap(labels[(seat + 1) % phones.length]));
  await everyone((phone) => phone.enter(phone.words.whichWords, 'Could you grab my towel?'));
  await check('note', 'whichWords');
  await everyone((phone) => phone.run(() => (document.activeElement.blur(), dispatchEvent(new Event('blur')))));
  await check('still-there', 'carryOn');
  await tap('carryOn');
  await tap('done');
  await check('notes', '.notes');
  await everyone((phone) => phone.run(() => dispatchEvent(new Event('blur'))));
  await tap('choosePin');
  await check('choose-pin', 'whyPin');
  await everyone((phone) => phone.submit('', '1234'));
  await tap('done');
}

async function telling() {
  await start({ game: 'good-boy', players, firstHandler: 1, rules: { secret: true, openStart: true } });
  await check('starter', '.starter');
  await move('catch', { by: 1, victim: 2, command: 'Fetch', quote: 'Could you grab my towel?' });
  await host('tell', 'end');
  await check('gather', '.telling');
  for (const answer of ['begin', '2']) await host('tell', answer);
  await check('telling', '.stamp');
  for (const answer of ['kept', 'right']) await host('tell', answer);
  await everyone((phone) => phone.lacks('.stamp'));
  await check('tie', '.telling');
  await host('winners');
  await host('story', '2');
  await check('story-end', 'ul.sheet');
  await host('story', '3');
}

async function newcomer() {
  const phone = await openPhone(url.href, { language: languages[1] });
  await phone.tap(long);
  await phone.submit(phone.words.pinOf.split('%1')[0], '1111');
  await phone.shows('.error');
  await measure(phone, 'pin');
  await phone.tap(phone.words.back);
  await phone.submit(phone.words.newcomer, long);
  await phone.lacks('form');
  await measure(phone, 'asking');
  await phone.tap(phone.words.cancel);
}

async function bestCard() {
  await start({ game: 'best-card', players, rules: { appDeals: true, bestColour: true } });
  await check('best-card-start', 'nav');
  const noted = ['kite', 'fish', 'teapot', 'umbrella', 'cactus', 'rocket', 'snail', 'crown', 'anchor'];
  await move('start-round', { green: 2, deal: { noted, held: ['best', ...noted.slice(1)], centre: 'kite' } });
  await move('set-timer', { endsAt: '2026-10-23T17:03:00Z' });
  // No place gets five of the nine.
  await everyone((phone, seat) => (seat < 4 ? phone.tap('', '[data-for=centre]') : phone.tap('Zoë')));
  await tap('showCards');
  await check('voted', '[data-recorded]');
  await move('ballot', { seat: 1, for: 8 });
  await move('close-vote');
  await check('split', '.tally');
  await move('verdict', { for: 'centre' });
  await move('reveal');
  await check('outcome', '.reasons');
  await move('finish');
  await check('best-card-result', '[data-screen=result]');
}

async function openAndPaperCards() {
  await start({ game: 'good-boy', players, firstHandler: 1, rules: { paper: true } });
  await check('paper', 'p.sheet');
  await start({ game: 'good-boy', players, firstHandler: 2 });
  await move('catch', { by: 2, victim: 1 });
  await check('open', '.events');
  await everyone((phone) => phone.goOutOfRange());
  await tap('caughtSomeone');
  await everyone((phone) => phone.tap('Zoë'));
  await check('offline', 'takeBack');
  await move('finish');
  await everyone((phone) => phone.comeBack());
  await check('refused', 'notWritten');
  await tap('dismiss');
  await host('winners');
  await check('good-boy-result', '.scores');
  await tap('moreMatches');
  await check('matches', 'main .tab');
  const tabs = await phones[0].texts('main .tab');
  assert.equal(new Set(tabs).size, tabs.length, tabs.join());
}

assert.equal(await phones[languages.indexOf('ar')].run(() => document.dir), 'rtl');
await joining();
await secretCard();
await newcomer();
await telling();
await bestCard();
await openAndPaperCards();
await leave();
