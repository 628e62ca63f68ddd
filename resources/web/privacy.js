// Covers what is secret when the phone is put down or put away.

import { currentStep, state, update } from './state.js';

/** @import {Step} from './state.js' */

const idleMilliseconds = 15_000;
const fieldMilliseconds = 90_000;

let idleTimer = 0;

/** A picker or a keyboard takes the focus and the touches away from the page while the player is still busy. */
function isInField() {
  return Boolean(document.activeElement?.matches('input, select'));
}

/** @param {Step | undefined} step Whether the player has nothing left to say there. */
function isFinished(step) {
  return step?.name === 'page' || step?.name === 'letter' || (step?.name === 'receipt' && !step.interview);
}

/** What is unfinished waits behind the cover. The card does not: reading it again is another reading. */
export function cover() {
  if (!state.uncovered) return;
  const waiting = state.trail.map((step) => (step.name === 'page' ? { name: step.name } : step));
  update({ uncovered: '', trail: isFinished(currentStep()) ? [] : waiting });
}

function coverWhenIdle() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(cover, isInField() ? fieldMilliseconds : idleMilliseconds);
}

/** @param {string} secret */
export function uncover(secret) {
  update({ uncovered: secret });
  coverWhenIdle();
}

addEventListener('blur', () => isInField() || cover());
document.addEventListener('visibilitychange', cover);
for (const touch of ['pointerdown', 'click', 'keydown', 'input', 'focusin']) addEventListener(touch, coverWhenIdle);
