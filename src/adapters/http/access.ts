import { createHash, timingSafeEqual } from 'node:crypto';
import { isIPv4 } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { refusal } from './errors.js';

export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith('127.'));
}

/** Keeps web pages out of a server that has no token, also when they rebind their own name to loopback. */
export const localCallersOnly: MiddlewareHandler = async (context, next) => {
  const host = context.req.header('host') ?? '';
  const origin = context.req.header('origin');
  if (!isLoopback(host.replace(/:\d{1,5}$/, ''))) {
    throw refusal(403, 'Without a token, the server answers only to a loopback Host.');
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw refusal(403, 'Without a token, the server refuses requests from other origins.');
  }
  await next();
};

export function requireToken(token: string): MiddlewareHandler {
  const expected = digest(token);
  return async (context, next) => {
    const given = /^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    if (given === undefined || !timingSafeEqual(digest(given), expected)) {
      context.header('WWW-Authenticate', 'Bearer');
      throw refusal(401, 'Send the token as "Authorization: Bearer TOKEN".');
    }
    await next();
  };
}

/** Gives both sides of the comparison the same length. */
function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
