// CSS can break a word that is too wide for its place, but cannot shrink it. A broken name is hard to recognise.

const smallestPixels = 9;
const texts = 'h1, h2, h3, p, small, summary, label, .name, .words';

/** Call it whenever the page has been drawn. */
export function fitLongWords() {
  const all = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(texts))];
  for (const { style } of all) style.fontSize = style.overflowWrap = '';
  const overflows = (/** @type {HTMLElement} */ text) => text.clientWidth > 1 && text.scrollWidth > text.clientWidth;
  for (const text of all.filter(overflows).reverse()) {
    let size = parseFloat(getComputedStyle(text).fontSize);
    while (overflows(text) && size > smallestPixels) {
      size = Math.max(smallestPixels, Math.floor(size * Math.min(0.95, text.clientWidth / text.scrollWidth)));
      text.style.fontSize = `${size}px`;
    }
    if (overflows(text)) text.style.overflowWrap = 'anywhere';
  }
}
