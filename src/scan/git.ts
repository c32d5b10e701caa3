export { tryGit } from '../source/git-command.js';
