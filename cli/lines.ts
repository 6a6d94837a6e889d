/** Room for the largest record, even with every character escaped. */
export const LONGEST_LINE_BYTES = 16_000_000;

const NEWLINE = 0x0a;

/** The lines of a stream, as bytes. A line over the limit is not kept in memory, and comes as null. */
export async function* readLines(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer | null, void> {
  let pieces: Buffer[] = [];
  let size = 0;
  function add(piece: Buffer): void {
    size += piece.length;
    if (size <= LONGEST_LINE_BYTES) pieces.push(piece);
  }
  function take(): Buffer | null {
    const line = size <= LONGEST_LINE_BYTES ? Buffer.concat(pieces) : null;
    [pieces, size] = [[], 0];
    return line;
  }

  for await (const chunk of stream) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield take();
}
