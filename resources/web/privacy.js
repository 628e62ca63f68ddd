// Covers what is secret when the phone is put down or put away.

import { state, update } from './state.js';

const idleMilliseconds = 15_000;
const fieldMilliseconds = 90_000;

let idleTimer = 0;

/** A keyboard takes the focus and the touches away from the page while the player is still busy. */
function isInField() {
  return Boolean(document.activeElement?.matches('input'));
}

/** Half-typed words wait behind the cover. Every other secret screen is closed. */
export function cover() {
  if (!state.uncovered) return;
  const hasDraft = state.trail.some((step) => step.name === 'note' && step.draft !== undefined);
  const harmless = state.trail.filter(({ name }) => name === 'lesson' || name === 'matches');
  update({ uncovered: '', trail: hasDraft ? state.trail : harmless });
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
