// The times that an entry can be given.

const minute = 60_000;

/** The longer ago it was, the less exactly anyone remembers: up to so many minutes ago, in steps of so many. */
const grains = [
  { ago: 60, step: 5 },
  { ago: 12 * 60, step: 15 },
  { ago: 7 * 24 * 60, step: 60 },
  { ago: 60 * 24 * 60, step: 12 * 60 },
];

/**
 * @param {number} first
 * @param {number} last
 * @returns {number[]} Round times between the two, the latest first.
 */
export function timesBetween(first, last) {
  const zone = new Date(last).getTimezoneOffset() * minute;
  const times = [];
  let time = last + 1;
  for (const { ago, step } of grains) {
    while (last - time < ago * minute) {
      time = Math.floor((time - 1 - zone) / (step * minute)) * step * minute + zone;
      if (time < first) return times;
      times.push(time);
    }
  }
  return times;
}
