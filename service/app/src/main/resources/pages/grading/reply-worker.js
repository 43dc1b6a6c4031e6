// Parses the reply for a graded class in a worker, because it can be a hundred megabytes and would freeze the page.
import { parseReply } from './reply.js';

addEventListener('message', async ({ data, ports }) => ports[0].postMessage(await parseReply(data)));
