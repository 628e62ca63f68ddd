import { setTimeout as pause } from 'node:timers/promises';

const patienceMilliseconds = 30_000;

/** Tries `probe` until it gives something, and returns that. */
export async function until(what, probe) {
  const deadline = Date.now() + patienceMilliseconds;
  let cause;
  while (Date.now() < deadline) {
    try {
      const found = await probe();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
    await pause(40);
  }
  throw new Error(`Waited in vain for ${what}`, { cause });
}
