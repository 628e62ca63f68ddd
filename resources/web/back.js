// Back goes one screen back, and never off the site. The history has two entries, and the page stays on the second.

import { goBack } from './state.js';

// On a tap, since browsers skip an entry that a page adds by itself.
addEventListener('click', () => history.state || history.pushState('page', ''));
addEventListener('popstate', () => {
  if (history.state) return;
  history.forward();
  goBack();
});
