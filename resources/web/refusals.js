// A note that the laptop has turned down or has a question about.

import { h } from './dom.js';
import { discard, insist, letters } from './outbox.js';
import { button, hero } from './parts.js';
import { currentStep, goBack, goHome, state } from './state.js';
import { texts } from './texts.js';

/** @import {Letter} from './outbox.js' */

/** @returns {Letter | undefined} The one to show now. A secret one waits until its player is looking. */
export function refusedLetter() {
  const step = currentStep();
  return letters().find(
    ({ request, refusal, secret }) =>
      refusal &&
      (!secret || state.uncovered === request.match || (state.uncovered === request.id && step?.name === 'letter')),
  );
}

/** @returns {Letter | undefined} A secret one that the player's notes will not bring up, since its match is over. */
export function strandedLetter() {
  const isPlayed = (/** @type {unknown} */ match) =>
    state.tables?.some(({ id, screen }) => id === match && screen !== 'result');
  return letters().find(({ request, refusal, secret }) => refusal && secret && !isPlayed(request.match));
}

/** @param {Letter} letter */
export function refusalScreen(letter) {
  const drop = () => {
    const step = currentStep();
    discard(letter.request.id);
    if (step?.name === 'letter') goHome();
    else if (step?.name === 'note' && step.note.of === letter.request.id) goBack();
  };
  return [
    hero('dog/caught', letter.question ? texts.areYouSure : texts.notWritten),
    h('div.sheet', { role: 'alert' }, h('p.lead', {}, letter.sentence), h('p', {}, letter.refusal)),
    button('.primary', drop, letter.question ? texts.leaveItOut : texts.dismiss),
    letter.question && button('', () => insist(letter), texts.writeAnyway),
  ];
}
