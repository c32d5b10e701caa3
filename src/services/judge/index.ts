import type { ContentCatalogue } from '../../model/catalogues/content.js';
import type { Fact } from '../../model/fact.js';
import type { SemanticOptions } from '../../model/options.js';
import type { Profile } from '../../model/profile.js';
import type { Analysis, ModelUsage } from '../../model/report.js';
import { listSome, oneLine, type Answer } from '../answer.js';
import { connect, INVALID_REPLY, type AskModel } from './client.js';
import { splitIntoParts, type Excerpt } from './parts.js';
import { buildPrompt, type Prompt } from './prompt.js';
import { readReply } from './reply.js';

const DEFAULT_MODEL = 'claude-sonnet-5-6';
const DEFAULT_BUDGET = 500_000;
/** Thinking counts towards these. */
const MOST_REPLY_TOKENS = 8192;
const FEWEST_REPLY_TOKENS = 1024;
/** For the reply's schema and the framing of the turns. */
const OVERHEAD_TOKENS = 1000;
const PARALLEL_REQUESTS = 4;

/** One part of one unit, and what came of it. */
interface Question {
  readonly order: number;
  readonly part: readonly Excerpt[];
  readonly prompt: Prompt;
  facts?: Fact[];
  failure?: string;
}

/** Asks a model whether each unit manipulates the agent and whether it fits its purpose. */
export async function judgeUnits(
  profiles: readonly Profile[],
  analyses: readonly Analysis[],
  catalogue: ContentCatalogue,
  options: SemanticOptions,
): Promise<Answer> {
  const { env } = process;
  const apiKey = options.apiKey || env.ANTHROPIC_API_KEY;
  const model = options.model || env.SKILL_SCAN_MODEL || DEFAULT_MODEL;
  const baseUrl = options.baseUrl || env.ANTHROPIC_BASE_URL || undefined;
  const budget = options.tokenBudget ?? Number(env.SKILL_SCAN_TOKEN_BUDGET || DEFAULT_BUDGET);
  const notAsked = (cause: string): Answer => ({ facts: [], skipped: [`${cause}, so the model was not asked.`] });
  if (!apiKey) return notAsked('ANTHROPIC_API_KEY is not set (a pull request from a fork gets no secrets)');
  if (!Number.isSafeInteger(budget) || budget < 1) return notAsked('The token budget is not a positive whole number');
  if (baseUrl && !URL.canParse(baseUrl)) return notAsked("The API's base URL is not a URL");

  const units = profiles.map((profile, unit) =>
    splitIntoParts(profile, catalogue).map((part, order): Question => {
      const prompt = buildPrompt(profile.declaration, part, analyses[unit]?.findings ?? [], catalogue);
      return { order, part, prompt };
    }),
  );
  // Every unit's first part goes before any second part, so that one long skill cannot use up the budget.
  const queue = units.flat().sort((a, b) => a.order - b.order);
  const usage = { model, requests: 0, inputTokens: 0, outputTokens: 0 };
  await askAll(queue, connect({ apiKey, model, baseUrl }), budget, usage, catalogue);

  const facts = units.map((questions) => questions.flatMap((question) => question.facts ?? []));
  return { facts, skipped: describeFailures(units, profiles), usage };
}

/** Asks in waves, each of which is sure to fit in what is left of the budget. */
async function askAll(
  queue: Question[],
  ask: AskModel,
  budget: number,
  usage: ModelUsage,
  catalogue: ContentCatalogue,
): Promise<void> {
  let fatal: string | undefined;
  const settle = async (question: Question, replyTokens: number): Promise<void> => {
    const exchange = await ask(question.prompt, replyTokens);
    usage.requests++;
    usage.inputTokens += exchange.usage?.input_tokens ?? 0;
    usage.outputTokens += exchange.usage?.output_tokens ?? 0;
    if (exchange.text !== undefined) question.facts = readReply(exchange.text, question.part, catalogue);
    if (!question.facts) question.failure = exchange.failure ?? INVALID_REPLY;
    if (exchange.isFatal) fatal = exchange.failure;
  };

  let wave: Promise<void>[] = [];
  let left = budget;
  for (const question of queue) {
    // No token is shorter than a byte.
    const inputTokens = Buffer.byteLength(question.prompt.system + question.prompt.user) + OVERHEAD_TOKENS;
    if (wave.length === PARALLEL_REQUESTS || left < inputTokens + MOST_REPLY_TOKENS) {
      await Promise.all(wave);
      wave = [];
      left = budget - usage.inputTokens - usage.outputTokens;
    }
    const replyTokens = Math.min(MOST_REPLY_TOKENS, left - inputTokens);
    if (fatal || replyTokens < FEWEST_REPLY_TOKENS) {
      question.failure = fatal ?? `the budget of ${budget} tokens did not allow it`;
    } else {
      wave.push(settle(question, replyTokens));
      left -= inputTokens + replyTokens;
    }
  }
  await Promise.all(wave);
}

/** One sentence for each cause, naming the units that it affected. */
function describeFailures(units: readonly (readonly Question[])[], profiles: readonly Profile[]): string[] {
  const labels = profiles.map(({ unit, declaration }) =>
    unit.path === '.' ? oneLine(declaration.name, 64) : unit.path,
  );
  const affected = new Map<string, string[]>();
  for (const [unit, questions] of units.entries()) {
    for (const failure of new Set(questions.flatMap((question) => question.failure ?? []))) {
      const failed = questions.filter((question) => question.failure === failure).length;
      const extent = failed < questions.length ? ` (${failed} of ${questions.length} parts)` : '';
      const names = affected.get(failure) ?? [];
      names.push(`${labels[unit]}${extent}`);
      affected.set(failure, names);
    }
  }
  return [...affected].map(([failure, names]) => `No verdict on ${listSome(names)}: ${failure}.`);
}
