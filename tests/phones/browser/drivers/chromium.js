// Chromium as a touch phone. Each driver has `launch`, whose browser opens tabs with the same few methods.

import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

async function openTab(browser) {
  const context = await browser.newContext({
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    colorScheme: process.env.GOODCARD_TEST_THEME ?? 'light',
  });
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  const touchTypes = { down: 'touchStart', move: 'touchMove', up: 'touchEnd' };
  return {
    pans: true,
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script) => page.evaluate(script),
    resize: (width, height) => page.setViewportSize({ width, height }),
    picture: () => page.screenshot({ fullPage: true }),
    close: () => context.close(),
    async finger(strokes) {
      for (const { type, x, y, duration } of strokes) {
        const touchPoints = type === 'up' ? [] : [{ x, y }];
        if (type === 'pause') await page.waitForTimeout(duration);
        else await device.send('Input.dispatchTouchEvent', { type: touchTypes[type], touchPoints });
      }
    },
  };
}

export async function launch() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
    chromiumSandbox: process.getuid?.() !== 0,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
  });
  return { openTab: () => openTab(browser), close: () => browser.close() };
}
