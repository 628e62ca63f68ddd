// WebKitGTK, which needs a display. Its driver has a mouse, but no touch.

import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { until } from '../until.js';
import { startProgram, tabOpener } from './webdriver.js';

const routes = {
  NewWindow: 'POST window/new',
  SwitchToWindow: 'POST window',
  SetWindowRect: 'POST window/rect',
  ExecuteScript: 'POST execute/sync',
  Navigate: 'POST url',
  Refresh: 'POST refresh',
  PerformActions: 'POST actions',
  TakeScreenshot: 'GET screenshot',
};

// A window is otherwise wider than a phone.
const narrowToolbar = '* { min-width: 0; padding: 0; margin: 0; border-width: 0; font-size: 4px }';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function launch() {
  const port = await freePort();
  const call = async (method, path, parameters) => {
    const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await startProgram('WebKitWebDriver', (home) => {
    mkdirSync(join(home, 'gtk-3.0'));
    writeFileSync(join(home, 'gtk-3.0', 'gtk.css'), narrowToolbar);
    return [`--port=${port}`, '--host=127.0.0.1'];
  });
  await until('WebKit', () => call('GET', 'status'));
  const { sessionId } = await call('POST', 'session', { capabilities: {} });
  const command = (name, parameters) => {
    const [method, path] = routes[name].split(' ');
    return call(method, `session/${sessionId}/${path}`, parameters);
  };
  return { openTab: tabOpener(command, 'mouse'), close: () => call('DELETE', `session/${sessionId}`) };
}
