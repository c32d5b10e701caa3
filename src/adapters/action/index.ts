import { tuneProcess } from '../../scan/tuning.js';
import { runAction } from './main.js';

tuneProcess();
await runAction();
