// The guests' phones, and the way to ask the test program for the host's part. GOODCARD_BROWSER names a file of
// drivers/, and GOODCARD_SHOTS a folder for pictures.

import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Phone } from './phone.js';
import { until } from './until.js';
import { openWifi } from './wifi.js';

const browserName = process.env.GOODCARD_BROWSER ?? 'chromium';
const browser = await (await import(`./drivers/${browserName}.js`)).launch();
const input = createInterface({ input: process.stdin });
const replies = input[Symbol.asyncIterator]();
const phones = [];

/** Returns the window's answer once it has carried the command out. */
export async function host(command, argument = '') {
  console.log(command, typeof argument === 'string' ? argument : JSON.stringify(argument));
  return (await replies.next()).value;
}

/** The test program's clock starts at this time. */
export function start(setup) {
  return host('start', { startsAt: '2026-10-23T17:00:00Z', ...setup });
}

export function move(type, fields) {
  return host('move', { type, ...fields });
}

export async function openPhone(url, { language = 'en', blocksSockets = false } = {}) {
  const folder = process.env.GOODCARD_SHOTS;
  const wifi = await openWifi(new URL(url), { language, blocksSockets });
  const phone = new Phone(await browser.openTab(), wifi, folder && `${folder}/${browserName}-${language}`);
  phones.push(phone);
  await phone.open();
  await phone.resize(390, 740);
  return phone;
}

/** The show in a page of its own. `changes` waits for a picture that differs from the last one that it saw. */
export async function openTelevision(url) {
  const folder = process.env.GOODCARD_SHOTS;
  const tab = await browser.openTab();
  await tab.go(url);
  await tab.resize(960, 540);
  await until('the show', () => tab.run('[...document.images].some((image) => image.naturalWidth > 0)'));
  let seen = await tab.picture();
  const changes = async (name) => {
    seen = await until(`the show to come to ${name}`, async () => {
      const picture = await tab.picture();
      return !picture.equals(seen) && picture;
    });
    if (folder) writeFileSync(`${folder}/${browserName}-show-${name}.png`, seen);
  };
  const text = () => tab.run('document.body.innerText.trim()');
  return { changes, text, close: () => tab.close() };
}

/** One phone after another, for what a browser with one focus and one finger cannot do at once. */
export async function inTurn(items, act) {
  const results = [];
  for (const [index, item] of items.entries()) results.push(await act(item, index));
  return results;
}

export function together(items, act) {
  return browserName === 'chromium' ? Promise.all(items.map(act)) : inTurn(items, act);
}

export async function leave() {
  await inTurn(phones, (phone) => phone.close());
  await browser.close();
  input.close();
}

// The test program ends a script that has failed on its side, and the browser must go with it.
process.on('SIGTERM', () => process.exit(1));
