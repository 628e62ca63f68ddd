// Firefox, over its own Marionette port: Debian has no geckodriver.

import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { until } from '../until.js';
import { startProgram, tabOpener } from './webdriver.js';

const preferences = {
  'marionette.port': 0,
  'dom.w3c_touch_events.enabled': 1,
  'ui.useOverlayScrollbars': 1,
  'toolkit.legacyUserProfileCustomizations.stylesheets': true,
  'focusmanager.testmode': true,
  // Nothing but the page may use the network: no name is looked up, and what would try is off.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.manage-offline-status': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'browser.newtabpage.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};
// A window is otherwise wider than a phone.
const bareWindow = ':root { min-width: 0 !important } #navigator-toolbox { display: none !important }';

/** Each message is its length, a colon and JSON. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let colon; (colon = bytes.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(bytes.subarray(0, colon));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.subarray(colon + 1, end));
      bytes = bytes.subarray(end);
    }
  }
}

export async function launch() {
  let profile;
  await startProgram('firefox-esr', (home) => {
    profile = home;
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    mkdirSync(join(profile, 'chrome'));
    writeFileSync(join(profile, 'chrome', 'userChrome.css'), bareWindow);
    return ['--headless', '--marionette', '--no-remote', '--profile', profile];
  });
  const port = await until('Firefox', () => Number(readFileSync(join(profile, 'MarionetteActivePort'))));
  const socket = connect(port, '127.0.0.1').setNoDelay();
  await once(socket, 'connect');
  const messages = messagesOf(socket);
  await messages.next(); // Its greeting.
  let count = 0;
  const command = async (name, parameters) => {
    const json = JSON.stringify([0, ++count, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${name}: ${error.message}`);
    return result && 'value' in result ? result.value : result;
  };
  await command('NewSession', {});
  return { openTab: tabOpener(command, 'touch'), close: () => socket.destroy() };
}
