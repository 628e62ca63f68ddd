// A tap counts only on a control that has been there, in that place and with those words, long enough to be meant.
// So a tap does nothing on what another player's move has just put there. A control that has been tapped settles
// again, so the second half of a double tap does nothing either.

const settleMilliseconds = 500;
const controls = 'button, summary, a';

/** @type {WeakMap<Element, {look: string, settlesAt: number}>} */
const known = new WeakMap();
let timer = 0;
/** @type {number | undefined} */
let pressedAt;

/** Call it whenever the page has been drawn. A control is `data-fresh` until it takes taps. */
export function watchControls() {
  const now = performance.now();
  let next = Infinity;
  for (const control of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(controls))) {
    const look = [control.offsetLeft, control.offsetTop, control.textContent].join();
    const before = known.get(control);
    const settlesAt = before?.look === look ? before.settlesAt : now + settleMilliseconds;
    known.set(control, { look, settlesAt });
    control.toggleAttribute('data-fresh', settlesAt > now);
    if (settlesAt > now) next = Math.min(next, settlesAt);
  }
  clearTimeout(timer);
  if (next < Infinity) timer = setTimeout(watchControls, next - now + 1);
}

/** @param {MouseEvent} click */
function screenClick(click) {
  const control = click.target instanceof Element && click.target.closest(controls);
  const meantAt = pressedAt ?? performance.now();
  pressedAt = undefined;
  const byKey = click.detail === 0;
  const seen = control && known.get(control);
  if (byKey || !seen) return;
  if (seen.settlesAt > meantAt) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  seen.settlesAt = performance.now() + settleMilliseconds;
  watchControls();
}

addEventListener('pointerdown', () => (pressedAt = performance.now()), { capture: true });
addEventListener('pointercancel', () => (pressedAt = undefined), { capture: true });
addEventListener('click', screenClick, { capture: true });
