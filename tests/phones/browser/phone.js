// A guest's phone, in whichever browser. It waits as a person does, for what is showing and has stopped moving.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { until } from './until.js';

// These run in the page.

function watchForFaults() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`);
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) => note(`Against the policy: ${event.blockedURI}`));
}

function pointAt(selector, label) {
  const labelOf = (element) => (element.ariaLabel ?? element.textContent).replace(/[\u2068\u2069]/g, '');
  const all = [...document.querySelectorAll(selector)];
  const target = all.find((one) => labelOf(one) === label) ?? all.find((one) => labelOf(one).includes(label));
  if (!target || target.matches('[data-fresh]')) return null;
  for (const scrolls of [false, true]) {
    if (scrolls) target.scrollIntoView({ block: 'center' });
    const box = target.getBoundingClientRect();
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    if (target.contains(document.elementFromPoint(point.x, point.y))) return point;
  }
  return null;
}

function enter(label, value) {
  const field = [...document.querySelectorAll('label')].find((one) => one.textContent.includes(label))?.control;
  if (!field) return false;
  field.focus();
  field.value = [...(field.options ?? [])].find((option) => option.text.includes(value))?.value ?? value;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

const press = (point) => [{ type: 'down', ...point }, { type: 'up' }];

export class Phone {
  #tab;
  #pictures;

  /** `pictures` is how the names of their files begin, if they are wanted. */
  constructor(tab, wifi, pictures) {
    this.#tab = tab;
    this.#pictures = pictures;
    this.wifi = wifi;
    this.pans = tab.pans;
  }

  run(inPage, ...values) {
    return this.#tab.run(`(${inPage})(...${JSON.stringify(values)})`);
  }

  /** As by scanning the code again, or when the browser brings back a tab that it had put away. */
  async open() {
    await this.#tab.go('about:blank');
    await this.#tab.go(this.wifi.url);
    await this.run(watchForFaults);
    this.words = await this.run(() => JSON.parse(document.getElementById('words').textContent).texts);
  }

  async reload() {
    await this.#tab.reload();
    await this.run(watchForFaults);
  }

  async resize(width, height) {
    await this.#tab.resize(width, height);
    await until(`a width of ${width} px`, () => this.run((wanted) => innerWidth === wanted, width));
  }

  async text(selector = 'body') {
    const text = await this.run((wanted) => document.querySelector(wanted)?.innerText ?? '', selector);
    return text.replace(/[\u2068\u2069]/g, '');
  }

  texts(selector) {
    return this.run((wanted) => [...document.querySelectorAll(wanted)].map((one) => one.textContent), selector);
  }

  /** Says what the page showed if the wait was in vain. */
  until(what, probe) {
    return until(what, probe).catch(async (error) => {
      await this.shoot('failure');
      throw new Error(`${error.message}. The page says:\n${await this.text()}`, { cause: error.cause });
    });
  }

  sees(text) {
    const holds = (shown) => (text instanceof RegExp ? text.test(shown) : shown.includes(text));
    return this.until(text, async () => holds(await this.text()));
  }

  shows(selector) {
    return this.until(selector, async () => (await this.texts(selector)).length > 0);
  }

  lacks(selector) {
    return this.until(`the end of ${selector}`, async () => (await this.texts(selector)).length === 0);
  }

  pointAt(label, selector = 'button') {
    return this.until(`${selector} "${label}"`, () => this.run(pointAt, selector, label));
  }

  finger(...strokes) {
    return this.#tab.finger(strokes.flat());
  }

  async tap(label, selector) {
    await this.finger(press(await this.pointAt(label, selector)));
  }

  async doubleTap(label, selector) {
    const point = await this.pointAt(label, selector);
    await this.finger(press(point), { type: 'pause', duration: 120 }, press(point));
  }

  enter(label, value) {
    return this.until(`the field "${label}"`, () => this.run(enter, label, value));
  }

  async submit(label, value) {
    await this.enter(label, value);
    await this.tap('', 'form button');
  }

  back() {
    return this.run(() => history.back());
  }

  /** Keeps a finger on the cards while `meanwhile` runs. */
  async holdCards(meanwhile) {
    await this.finger({ type: 'down', ...(await this.pointAt('', '.hand')) });
    await this.shows('.word');
    const result = await meanwhile();
    await this.finger({ type: 'up' });
    await this.lacks('.word');
    return result;
  }

  async goOutOfRange() {
    this.wifi.drop();
    await this.shows('.offline');
  }

  async comeBack() {
    this.wifi.restore();
    await this.lacks('.offline');
  }

  async shoot(name) {
    if (this.#pictures) writeFileSync(`${this.#pictures}-${name}.png`, await this.#tab.picture());
  }

  /** Fails if the page threw or broke its policy. */
  async close() {
    assert.equal(await this.run(() => sessionStorage.faults ?? ''), '');
    await this.#tab.close();
    this.wifi.close();
  }
}
