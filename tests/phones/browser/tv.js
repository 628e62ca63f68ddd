// A browser shows the show, finds the laptop again after a restart, and gives up on a code that is no longer good.

import { host, leave, move, openTelevision } from './party.js';
import { until } from './until.js';

const television = await openTelevision(`${process.argv[2]}/show`);
const says = (text) => until(`"${text}"`, async () => (await television.text()) === text);

await move('start-round');
await host('advance', '20');
await television.changes('round');

await host('restart');
await move('void-round');
await television.changes('restart');
await says('');

await host('press', 'F9');
await host('press', 'O');
await says('Waiting for the laptop…');
await television.changes('waiting');
await move('finish');
await host('advance', String(3 * 24 * 3600));
await host('restart');
await host('press', 'F9');
await host('press', 'Return');
await says('That is not the room code.');
await television.close();
await leave();
