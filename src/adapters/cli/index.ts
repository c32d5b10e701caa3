import { run } from './program.js';
import { ignoreClosedPipes } from './terminal.js';

ignoreClosedPipes();
// `process.exit` would cut off what a pipe has not yet taken.
void run(process.argv.slice(2)).then((code) => (process.exitCode = code));
