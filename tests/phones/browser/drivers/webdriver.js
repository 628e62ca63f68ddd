// Tabs over the commands of WebDriver, which has one current window and one finger.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a browser in a home of its own. Both go when the script ends. */
export function startProgram(program, argumentsFor) {
  const home = mkdtempSync(join(tmpdir(), 'goodcard-browser-'));
  const folders = { HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
  const child = spawn(program, argumentsFor(home), {
    env: { ...process.env, ...folders },
    stdio: 'ignore',
    detached: true,
  });
  child.unref();
  process.on('exit', () => {
    process.kill(-child.pid, 'SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  return once(child, 'spawn');
}

function pointerActions({ type, x, y, duration }) {
  const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 };
  if (type === 'down') return [move, { type: 'pointerDown', button: 0 }];
  if (type === 'up') return [{ type: 'pointerUp', button: 0 }];
  return type === 'move' ? [move] : [{ type, duration }];
}

/** `command(name, parameters)` takes the names that Firefox gives the commands. */
export function tabOpener(command, pointerType) {
  let queue = Promise.resolve();
  let current;
  const inTurn = (action) => {
    const result = queue.then(action);
    queue = result.catch(() => {});
    return result;
  };
  return async () => {
    const { handle } = await inTurn(() => command('NewWindow', { type: 'window' }));
    const send = (name, parameters = {}) =>
      inTurn(async () => {
        if (current !== handle) await command('SwitchToWindow', { handle, focus: false });
        current = handle;
        return command(name, parameters);
      });
    const run = (script) => send('ExecuteScript', { script: `return ${script}`, args: [], sandbox: null });
    return {
      pans: false, // Its finger reaches the page, but does not scroll it.
      run,
      go: (url) => send('Navigate', { url }),
      reload: () => send('Refresh'),
      picture: async () => Buffer.from(await send('TakeScreenshot', { full: true }), 'base64'),
      close: () => send('Navigate', { url: 'about:blank' }),
      finger: (strokes) =>
        send('PerformActions', {
          actions: [
            { type: 'pointer', id: 'finger', parameters: { pointerType }, actions: strokes.flatMap(pointerActions) },
          ],
        }),
      async resize(width, height) {
        const frame = await run('[outerWidth - innerWidth, outerHeight - innerHeight]');
        await send('SetWindowRect', { width: width + frame[0], height: height + frame[1] });
      },
    };
  };
}
