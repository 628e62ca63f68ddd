// Phones in Chromium, and the way to ask the test program for the host's part.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
  chromiumSandbox: process.getuid?.() !== 0,
  args: ['--disable-gpu', '--disable-quic'],
});
const input = createInterface({ input: process.stdin });
const replies = input[Symbol.asyncIterator]();
const faults = [];

/** Returns once the window has carried the command out. */
export async function host(command, argument = '') {
  console.log(command, typeof argument === 'string' ? argument : JSON.stringify(argument));
  await replies.next();
}

export async function openPhone(url, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 740 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    ...options,
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error));
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
  await page.goto(url);
  return page;
}

export function tap(page, name) {
  return page.getByRole('button', { name }).tap();
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Keeps a finger on the cards while `meanwhile` runs. */
export async function holdCards(page, meanwhile) {
  const target = page.locator('.hold');
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const device = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await page.locator('.word').first().waitFor();
  const result = await meanwhile();
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.locator('.word').first().waitFor({ state: 'detached' });
  return result;
}

/** Fails if any page threw, broke its policy or asked for something from elsewhere. */
export async function leave() {
  await browser.close();
  input.close();
  assert.deepEqual(faults, []);
}
