// Takes the pass out of the address, before any other script reads the address or sends a request.
import { useKey } from '../shared/key.js';

function takePass() {
  const pass = new URLSearchParams(location.hash.slice(1)).get('pass');
  if (!pass) return false;
  useKey(pass);
  history.replaceState(null, '', location.pathname);
  return true;
}

takePass();
addEventListener('hashchange', (event) => {
  if (!takePass()) return;
  event.stopImmediatePropagation();
  location.reload();
});
