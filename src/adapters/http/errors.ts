import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Ends a request with `{ "error": message }`. */
export function refusal(status: ContentfulStatusCode, message: string): HTTPException {
  return new HTTPException(status, { message });
}

export function overloaded(): HTTPException {
  return refusal(503, 'The server is busy. Try again shortly.');
}
