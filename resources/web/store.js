// What outlasts a reload. Where the browser denies storage, the page still works until it is closed.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`goodcard.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(`goodcard.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** 128 bits in hexadecimal. Plain HTTP denies a page `crypto.randomUUID`, but not this. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
