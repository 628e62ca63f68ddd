// The two ways in which messages travel. Either is over when its signal aborts.

/**
 * @typedef {object} Listener
 * @property {AbortSignal} signal
 * @property {(write: (text: string) => void) => void} opened
 * @property {(text: string) => void} received
 * @property {() => void} closed
 */

/** @param {Listener} listener */
export function overSocket({ signal, opened, received, closed }) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  socket.addEventListener('open', () => opened((text) => socket.send(text)), { signal });
  socket.addEventListener('message', (event) => received(event.data), { signal });
  socket.addEventListener('close', closed, { signal });
  signal.addEventListener('abort', () => socket.close());
}

/** @param {Listener} listener */
export function overRequests({ signal, opened, received, closed }) {
  const stream = new EventSource('/stream');
  let queue = Promise.resolve(); // One request at a time keeps the messages in order.
  const post = async (/** @type {string} */ key, /** @type {string} */ body) => {
    // Under the page's own referrer policy, some browsers would not name the origin.
    const request = fetch(`/messages/${key}`, { method: 'POST', body, signal, referrerPolicy: 'same-origin' });
    const response = await request.catch(() => undefined);
    if (!response?.ok && !signal.aborted) closed();
  };
  stream.addEventListener('key', ({ data }) => opened((text) => (queue = queue.then(() => post(data, text)))), {
    signal,
  });
  stream.addEventListener('message', (event) => received(event.data), { signal });
  stream.addEventListener('error', closed, { signal });
  signal.addEventListener('abort', () => stream.close());
}
