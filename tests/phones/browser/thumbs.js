// What thumbs really do: tap twice, scroll across the cards, press Back, and wander off.

import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { host, leave, move, openPhone, start } from './party.js';

const phone = await openPhone(process.argv[2]);
const players = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];
const movesOf = async (kind) => JSON.parse(await host('moves')).filter(({ type }) => type === kind);
const places = () => phone.run(() => [...document.querySelectorAll('button')].map((one) => one.offsetTop));

/** Runs what the phone would do after so long without a touch. */
async function hurryTimers() {
  await phone.run(() => {
    const wait = setTimeout;
    window.setTimeout = (action, delay) => wait(action, delay >= 15_000 ? delay / 10 : delay);
  });
}

async function aDoubleTapCastsNoBallot() {
  await start({ game: 'best-card', players, rules: { appDeals: false } });
  await move('start-round');
  const before = await phone.pointAt('Dev').then(places);
  await phone.goOutOfRange();
  assert.deepEqual(await places(), before, 'The notice must move nothing.');
  await phone.tap('Ana');
  await phone.sees('That needs the laptop.');
  await phone.comeBack();
  await phone.doubleTap('Dev');
  await phone.sees('you have not voted.');
  await phone.lacks('.error');
  await phone.lacks('[data-fresh]');
  assert.deepEqual(await movesOf('ballot'), []);
}

async function aLateBallotYieldsToTheLaptop() {
  await phone.goOutOfRange();
  await phone.tap('Ben');
  await host('advance', '60');
  await move('ballot', { seat: 4, for: 3 });
  await phone.comeBack();
  await phone.sees('recorded: Cleo.');
  await phone.sees('at the laptop');
  await phone.tap('Eli');
  await phone.sees('recorded: Eli.');
  await phone.lacks('.error');
  await move('finish');
}

async function scrollingShowsNoCard() {
  await start({ game: 'best-card', players, rules: { appDeals: true } });
  await move('start-round');
  await phone.shows('.hand');
  await phone.run(() => {
    const note = () => (window.flashed ||= Boolean(document.querySelector('.word')));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  for (const part of ['.card', '.hold']) {
    await phone.run(() => scrollTo(0, 0));
    const { x, y } = await phone.run((selector) => {
      const box = document.querySelector(selector).getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, part);
    const slide = [20, 40, 60].map((by) => ({ type: 'move', x, y: y - by }));
    await phone.finger({ type: 'down', x, y }, slide, { type: 'pause', duration: 500 }, { type: 'up' });
    if (phone.pans) await phone.until('the page to scroll', () => phone.run(() => scrollY > 0));
  }
  assert.ok(!(await phone.run(() => window.flashed)));

  await phone.goOutOfRange();
  await phone.holdCards(() => {});
  await phone.comeBack();
  await phone.until('the look', async () => (await movesOf('look')).length === 1);
  await phone.holdCards(async () => {
    await move('ballot', { seat: 2, for: 1 });
    await phone.sees('voted: 1 of 6');
    assert.equal((await phone.texts('.word')).length, 2, 'A move by someone else must not break the hold.');
    await move('verdict', { for: 'centre' });
  });
  await phone.doubleTap('show without holding');
  await phone.lacks('[data-fresh]');
  assert.equal((await phone.texts('.word')).length, 2, 'A double tap must not cover the cards again.');
  await move('finish');
}

async function aNewRoundCallsAPhoneFromElsewhere() {
  await start({ game: 'good-boy', players, firstHandler: 1 });
  await phone.shows('[data-screen=good-boy]');
  assert.ok(await phone.run(() => document.documentElement.scrollHeight > innerHeight), 'Or an iPhone reloads.');
  await start({ game: 'best-card', players, rules: { appDeals: true } });
  await phone.sees('you are in.');
  await phone.tap('Good Boy!');
  await phone.shows('[data-screen=good-boy]');
  await move('start-round');
  await phone.shows('.hand');

  await move('void-round');
  await phone.tap('How to play');
  await move('start-round');
  await phone.sees('round 1 has begun.');
  await phone.shows('.lesson');
  await phone.tap('round 1 has begun.');
  await phone.shows('.hand');
  await move('finish');
}

async function anOpenCardAsksAboutAnUnlikelyCatch() {
  await start({ game: 'good-boy', players, firstHandler: 4 });
  await phone.doubleTap('I caught someone');
  await phone.doubleTap('Ana');
  await phone.sees('Written down for Dev.');
  await phone.tap('Done');
  await phone.tap('I caught someone');
  await phone.tap('Ana');
  await phone.sees('Ana has the card');
  await phone.tap('Leave it out');
  assert.equal((await movesOf('catch')).length, 1);
  await phone.tap('I caught someone');
  await phone.tap('Ben');
  await phone.tap('Write it down anyway');
  await phone.sees('Written down for Dev.');
  await phone.tap('Take it back');
  await phone.until('one note', async () => (await phone.texts('.notes li')).length === 1);
  assert.equal((await movesOf('catch')).length, 2);
  await move('finish');
}

async function backGoesBackAndADraftWaits() {
  await start({ game: 'good-boy', players, firstHandler: 4, rules: { secret: true, followCard: true } });
  await host('advance', String(30 * 3600));
  await phone.tap('Do I start with the card?');
  await phone.tap('Got it');
  await phone.tap('My notes');
  await phone.tap('Someone found it on me');
  await phone.sees('Who found it on you?');
  for (const text of ['My notes so far', 'Notes are optional.', 'Notes are optional.']) {
    await phone.back();
    await pause(200);
    await phone.sees(text);
  }

  await phone.tap('My notes');
  await phone.tap('Read the card');
  await phone.shows('.box');
  const place = await phone.run(() => JSON.parse(localStorage.getItem('goodcard.place')));
  assert.deepEqual(place.trail, [{ name: 'notes' }], 'A reload must not come back to the open card.');
  await phone.run(() => dispatchEvent(new Event('blur')));
  await phone.sees('Notes are optional.');

  await phone.tap('I caught someone');
  await phone.tap('Ben');
  await hurryTimers();
  await phone.enter('What did you say?', 'sit here');
  await pause(2000);
  await phone.sees('Take it back'); // The keyboard is up.
  await phone.run(() => (document.activeElement.blur(), dispatchEvent(new Event('keydown'))));
  await phone.sees('Are you still there, Dev?');
  assert.doesNotMatch(await phone.text(), /Ben/);
  await phone.reload();
  await phone.tap('Carry on');
  await phone.tap('Done');
  await phone.until('the words', async () => (await movesOf('amend'))[0]?.quote === 'sit here');
  await phone.tap('My notes');
  await phone.sees('sit here');
  await phone.run(() => dispatchEvent(new Event('blur')));
  await phone.sees('Notes are optional.');
}

async function anOldLetterIsRefusedAndGoes() {
  await phone.run(() => {
    const { tab } = JSON.parse(localStorage.getItem('goodcard.place'));
    const request = { type: 'dispute', id: 'old', match: tab, as: 4, author: 1, entry: 1 };
    localStorage.setItem('goodcard.outbox', JSON.stringify([{ request, sentence: 'Denying', secret: true }]));
  });
  await phone.reload();
  await phone.tap('My notes');
  await phone.sees('This version of Good Card cannot do that.');
  await phone.tap('OK');
  assert.equal(await phone.run(() => localStorage.getItem('goodcard.outbox')), '[]');
  await phone.tap('Done');
}

async function aLostPhoneShowsNothingOfItsNote() {
  await phone.goOutOfRange();
  await phone.tap('I caught someone');
  await phone.tap('Cleo');
  await host('reset', '4');
  await phone.comeBack();
  await phone.tap('Dev');
  await phone.sees('The host');
  assert.doesNotMatch(await phone.text(), /caught|written|message/);
  assert.equal((await movesOf('catch')).length, 1);
  await host('press', 'F3');
  await phone.until('the note', async () => (await movesOf('catch')).length === 2);
}

async function aSetUpWaitsOnItsTab() {
  await host('press', 'Esc');
  await host('press', '2');
  await phone.sees('New match');
  assert.match(await phone.text('main'), /My notes/);
}

async function aPageOfAnotherEditionReloads() {
  await phone.goOutOfRange();
  await phone.run(() => (document.body.dataset.edition = 'old'));
  phone.wifi.restore();
  await phone.until('a reload', () => phone.run(() => document.body.dataset.edition !== 'old'));
  await phone.sees('My notes');
}

await aDoubleTapCastsNoBallot();
await aLateBallotYieldsToTheLaptop();
await scrollingShowsNoCard();
await anOpenCardAsksAboutAnUnlikelyCatch();
await backGoesBackAndADraftWaits();
await anOldLetterIsRefusedAndGoes();
await aLostPhoneShowsNothingOfItsNote();
await aSetUpWaitsOnItsTab();
await aPageOfAnotherEditionReloads();
await aNewRoundCallsAPhoneFromElsewhere();
await leave();
