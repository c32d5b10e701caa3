import { overloaded, refusal } from './errors.js';
import type { ServerLimits } from './limits.js';

/** Reads request bodies, and bounds both each of them and all that are held at one time. */
export class BodyReader {
  private held = 0;

  constructor(private readonly limits: Pick<ServerLimits, 'bodyBytes' | 'heldBytes'>) {}

  /** Bytes count from their arrival until `use` settles, so a length that is only promised reserves nothing. */
  async with<T>(request: Request, use: (body: Uint8Array<ArrayBuffer>) => Promise<T>): Promise<T> {
    this.checkSize(Number(request.headers.get('content-length')));
    const chunks: Uint8Array[] = [];
    let size = 0;
    try {
      for await (const chunk of chunksOf(request)) {
        chunks.push(chunk);
        size += chunk.length;
        this.held += chunk.length;
        this.checkSize(size);
        if (this.held > this.limits.heldBytes) throw overloaded();
      }
      return await use(join(chunks.splice(0), size));
    } finally {
      this.held -= size;
    }
  }

  private checkSize(size: number): void {
    const { bodyBytes } = this.limits;
    if (size > bodyBytes) throw refusal(413, `The body is larger than the limit of ${bodyBytes} bytes.`);
  }
}

async function* chunksOf(request: Request): AsyncGenerator<Uint8Array> {
  try {
    // Cancelling would close the socket before the refusal is sent.
    yield* request.body?.values({ preventCancel: true }) ?? [];
  } catch {
    throw refusal(400, 'The body ended early.');
  }
}

/** Unlike `Buffer.concat`, gives memory of its own, which can be moved to a worker. */
function join(chunks: readonly Uint8Array[], size: number): Uint8Array<ArrayBuffer> {
  const body = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    body.set(chunk, offset);
    offset += chunk.length;
  }
  return body;
}
