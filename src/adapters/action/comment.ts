import type { PullRequest, RunEvent } from './event.js';
import { explainFailure, isRefusal, statusOfError, withRetries, type GitHub } from './github.js';
import { log } from './log.js';

export interface Comment {
  category: string;
  render(maxCharacters: number): string;
  /** Otherwise it only replaces an earlier comment. */
  worthCreating: boolean;
}

interface Posted {
  id: number;
  body?: string;
  user: { login: string; type: string } | null;
}

const MAX_CHARACTERS = 65_536;
const WORKFLOW_BOT = 'github-actions[bot]';
/** The second line of a comment. */
const STAMP = /^.*\r?\n<!-- run (\d+) -->/;

export async function publishComment(
  github: GitHub,
  event: RunEvent,
  pull: PullRequest,
  comment: Comment,
): Promise<void> {
  try {
    // Retried as a whole: a request that failed may still have created the comment.
    await withRetries(() => createOrUpdate(github, event, pull, comment));
  } catch (error) {
    explainFailure('The report is in the job summary, but not in a comment', error, 'pull-requests', event);
  }
}

async function createOrUpdate(github: GitHub, event: RunEvent, pull: PullRequest, comment: Comment): Promise<void> {
  const marker = `<!-- skill-scan:${encodeURIComponent(comment.category)} -->`;
  const issue = { ...event.repo, issue_number: pull.number };
  const all = await github.paginate(github.rest.issues.listComments, { ...issue, per_page: 100 });
  // Only at the start: further down, a marker may be quoted from a skill.
  const earlier = await findOwn(
    github,
    all.filter(({ body }) => body?.startsWith(marker)),
  );
  if (!earlier && !comment.worthCreating) return;
  if (await isSuperseded(github, event, pull, earlier)) {
    return log('info', 'The pull request has a newer commit, so the comment is left to the run for that one.');
  }

  const header = `${marker}\n<!-- run ${event.runId} -->\n\n`;
  const body = header + comment.render(MAX_CHARACTERS - header.length);
  if (earlier && (await update(github, event, earlier, body))) return log('info', 'Updated the comment.');
  await github.rest.issues.createComment({ ...issue, body });
  log('info', 'Posted the comment.');
}

/** False when the comment has just been deleted. */
async function update(github: GitHub, { repo }: RunEvent, { id }: Posted, body: string): Promise<boolean> {
  try {
    await github.rest.issues.updateComment({ ...repo, comment_id: id, body });
    return true;
  } catch (error) {
    if (statusOfError(error) === 404) return false;
    throw error;
  }
}

/** Anyone can post the marker, so the author must be whoever the token belongs to. */
async function findOwn(github: GitHub, marked: Posted[]): Promise<Posted | undefined> {
  const by = (login: string | undefined): Posted | undefined =>
    marked.find(({ user }) => login && user?.login === login);
  if (marked.length === 0) return undefined;
  const person = await unlessRefused(github.rest.users.getAuthenticated());
  if (person) return by(person.data.login);
  // The token of a workflow or an app has no user. Only GraphQL tells which app it is.
  if (by(WORKFLOW_BOT) || !marked.some(({ user }) => user?.type === 'Bot')) return by(WORKFLOW_BOT);
  return by((await unlessRefused(github.graphql<{ viewer: { login: string } }>('{ viewer { login } }')))?.viewer.login);
}

async function isSuperseded(github: GitHub, event: RunEvent, pull: PullRequest, earlier?: Posted): Promise<boolean> {
  const current = await unlessRefused(github.rest.pulls.get({ ...event.repo, pull_number: pull.number }));
  if (current) return current.data.head.sha !== pull.head;
  // Run ids grow, and a run keeps its id when it is repeated.
  return Number(STAMP.exec(earlier?.body ?? '')?.[1]) > event.runId;
}

async function unlessRefused<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
