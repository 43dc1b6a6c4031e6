// One step of a launch. The login notes its state in this tab, and the launch goes on only in a tab that has the note. So
// nobody can trick a student into working under the trickster's name.
import { byId } from '../shared/dom.js';
import { recall, remember } from '../shared/storage.js';

const heading = byId('launch', HTMLElement);
const { step, state = '', next = '', refusal = '' } = heading.dataset;
const note = `launch.${state.slice(-20)}`;

if (step === 'login') remember(note, 'started', 'tab');
// A browser that keeps nothing for a frame cannot be asked, and its students must still get in.
if (step === 'launch' && !recall(note, 'tab') && remember('launch', 'tried', 'tab')) heading.textContent = refusal;
else if (next) location.replace(next);
