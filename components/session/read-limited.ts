import { MAX_FILE_BYTES } from '../../src/records/index.js';

/** The stream's bytes, up to just past the limit of a record's file. */
export async function readLimited(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= MAX_FILE_BYTES; size += chunks.at(-1)!.length) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
  }
  void reader.cancel().catch(() => {});
  return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}
