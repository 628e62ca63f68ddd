// usage: node phone.js URL
// Joins a round of best card! that has been dealt, as Ben, and looks at his cards.

import { leave, openPhone } from '../phones/browser/party.js';

const phone = await openPhone(process.argv[2]);
await phone.tap('Ben');
await phone.holdCards(() => phone.shoot('phone'));
await leave();
