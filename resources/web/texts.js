// The laptop puts the page's words, in this browser's language, into the page itself.

/** @import {LessonStep} from './protocol.js' */

/** @type {{texts: Record<string, string>, lessons: Record<string, LessonStep[]>}} */
export const { texts, lessons } = JSON.parse(document.getElementById('words')?.textContent ?? '');

export const language = document.documentElement.lang;

// The browser's own dialect, such as en-GB, where it is of the page's language.
const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
const numberingSystem = 'latn'; // As in the laptop's sentences.

/**
 * Puts `value` in place of %1, isolated so that a right-to-left name cannot reorder the sentence.
 * @param {string} sentence
 * @param {string} value
 */
export function fill(sentence, value) {
  return sentence.replace('%1', () => `\u2068${value}\u2069`);
}

const sixDays = 6 * 24 * 3600_000;
/** @type {Intl.DateTimeFormatOptions} */
const weekdayAndTime = { weekday: 'short', hour: 'numeric', minute: '2-digit', numberingSystem };
const thisWeek = new Intl.DateTimeFormat(locale, weekdayAndTime);
const anyWeek = new Intl.DateTimeFormat(locale, { ...weekdayAndTime, day: 'numeric', month: 'short' });

/**
 * @param {number} time
 * @param {number} now Once a weekday could mean two days, the date is added.
 */
export function dayAndTime(time, now) {
  return (Math.abs(time - now) < sixDays ? thisWeek : anyWeek).format(time);
}

/**
 * Days, hours and minutes, with seconds only in the last ten minutes.
 * @param {number} milliseconds
 */
export function timeLeft(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds <= 600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const minutes = Math.ceil(seconds / 60);
  const parts = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  return Object.entries(parts)
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => count.toLocaleString(locale, { style: 'unit', unit, numberingSystem }))
    .join(' ');
}
