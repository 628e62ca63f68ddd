// Pressing and holding, as against a finger that is only passing on its way to scroll the page.

/** @import {Attributes} from './dom.js' */

const holdMilliseconds = 350;
const driftPixels = 8;

let timer = 0;
let held = false;
let origin = { x: 0, y: 0 };

/**
 * @param {() => void} begin
 * @param {() => void} end
 * @returns {Attributes} The handlers of the element that is to be held.
 */
export function whileHeld(begin, end) {
  const release = () => {
    clearTimeout(timer);
    if (held) end();
    held = false;
  };
  return {
    onpointerdown: (/** @type {PointerEvent} */ { clientX, clientY }) => {
      release();
      origin = { x: clientX, y: clientY };
      timer = setTimeout(() => {
        held = true;
        begin();
      }, holdMilliseconds);
    },
    onpointermove: (/** @type {PointerEvent} */ { clientX, clientY }) => {
      if (Math.hypot(clientX - origin.x, clientY - origin.y) > driftPixels) clearTimeout(timer);
    },
    // A thumb that wobbles while it holds must not start a scroll, which would end the hold.
    ontouchmove: (/** @type {TouchEvent} */ event) => void (held && event.cancelable && event.preventDefault()),
    onpointerup: release,
    onpointercancel: release,
    onpointerleave: release,
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
}
