// One phone's way to the laptop: a relay on loopback that can fail as a network does. Its port makes it an origin of
// its own, so that phones in one browser share no storage.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const textFrame = 0x81;

export async function openWifi(laptop, { language, blocksSockets }) {
  const open = new Set();
  const hold = (socket) => {
    open.add(socket);
    return socket
      .setNoDelay()
      .on('close', () => open.delete(socket))
      .on('error', () => socket.destroy());
  };
  let isUp = true;
  const heads = [];
  let hasSpokenOverSocket = false;
  const relay = (phone, bytes) => {
    if (!isUp) return phone.destroy();
    const head = bytes
      .toString('latin1')
      .replaceAll(host, laptop.host)
      .replace(/^Accept-Language:.*/im, `Accept-Language: ${language}`);
    heads.push(head.split('\r')[0]);
    if (blocksSockets && head.startsWith('GET /socket')) return; // As on an iPhone, it neither opens nor fails.
    if (head.startsWith('GET /socket')) phone.once('data', ([first]) => (hasSpokenOverSocket ||= first === textFrame));
    const far = hold(connect(laptop.port, laptop.hostname));
    far.write(head, 'latin1');
    phone.pipe(far).pipe(phone);
    far.on('error', () => phone.destroy());
    phone.on('close', () => far.destroy());
  };
  const server = createServer((phone) => hold(phone).once('data', (bytes) => relay(phone, bytes)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const drop = () => {
    isUp = false;
    for (const socket of open) socket.destroy();
  };
  return {
    url: `http://${host}${laptop.pathname}`,
    /** The first line of each request so far. */
    heads,
    /** A browser sends text on a WebSocket only once that has opened. */
    hasSpokenOverSocket: () => hasSpokenOverSocket,
    drop,
    restore: () => (isUp = true),
    close: () => (drop(), server.close()),
  };
}
