// A phone knows whose it is: its player comes back after being removed, and signs up again with one tap.

import { host, leave, move, openPhone } from './party.js';

const cleo = await openPhone(process.argv[2]);
await cleo.tap('Cleo');
await cleo.shows('.me');

await move('leave', { seat: 3 });
await cleo.sees('the host has taken you out.');
await cleo.shoot('removed');
await cleo.tap('Ask to come back');
await cleo.sees('The host has been asked, Cleo.');
await host('press', 'Shift+F3');
await cleo.sees('The host has not let you in.');
await cleo.tap('Ask to come back');
await cleo.sees('The host has been asked, Cleo.');
await host('press', 'F3');
await cleo.shows('.me');

await move('finish', {});
await host('winners');
await host('press', 'Esc');
await host('press', '2');
await cleo.sees('Hello again, Cleo.');
await cleo.shoot('greeted');
await cleo.tap('Count me in');
await cleo.sees('You’re in, Cleo.');
await leave();
