import Anthropic, { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { z } from 'zod';
import type { Prompt } from './prompt.js';
import { REPLY_FORMAT } from './reply.js';

export interface ModelSettings {
  readonly apiKey: string;
  readonly model: string;
  readonly baseUrl: string | undefined;
}

export interface Exchange {
  /** The reply, if the model finished it. */
  readonly text?: string;
  /** Otherwise why not, as a clause. */
  readonly failure?: string;
  /** True if further requests would fail in the same way. */
  readonly isFatal?: boolean;
  readonly usage?: { readonly input_tokens: number; readonly output_tokens: number };
}

export type AskModel = (prompt: Prompt, maxTokens: number) => Promise<Exchange>;

export const INVALID_REPLY = 'the reply was not valid';
const TIMEOUT_MS = 180_000;

/** The base URL may be a proxy, so even the envelope is checked. */
const messageSchema = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().regex(/^\w{1,40}$/),
  usage: z.object({ input_tokens: z.number().nonnegative(), output_tokens: z.number().nonnegative() }),
});

/** The model gets no tools and no sampling settings, which current models refuse. The SDK does the retrying. */
export function connect({ apiKey, model, baseUrl }: ModelSettings): AskModel {
  const client = new Anthropic({ apiKey, authToken: null, baseURL: baseUrl, timeout: TIMEOUT_MS, logLevel: 'off' });
  return async ({ system, user }, maxTokens) => {
    try {
      const message = await client.messages.create({
        model,
        max_tokens: maxTokens,
        system,
        messages: [{ role: 'user', content: user }],
        output_config: { format: { type: 'json_schema', schema: REPLY_FORMAT } },
      });
      return readMessage(message);
    } catch (error) {
      return readError(error);
    }
  };
}

function readMessage(message: unknown): Exchange {
  const { content, stop_reason: reason, usage } = messageSchema.parse(message);
  if (reason === 'refusal') return { usage, failure: 'the model declined to answer' };
  if (reason !== 'end_turn') return { usage, failure: `the model stopped early (${reason})` };
  return { usage, text: content.find(({ type }) => type === 'text')?.text ?? '' };
}

/** The server's own words are left out, since they may repeat the request or the key. */
function readError(error: unknown): Exchange {
  if (error instanceof APIConnectionError) return { failure: 'the API could not be reached', isFatal: true };
  if (!(error instanceof APIError)) return { failure: INVALID_REPLY };
  const hint = error.status === 401 ? ' (the key was refused)' : error.status === 404 ? ' (check the model id)' : '';
  return {
    failure: `the API answered HTTP ${error.status}${hint}`,
    isFatal: error.status !== 400 && error.status !== 413,
  };
}
