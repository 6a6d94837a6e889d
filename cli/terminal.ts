/** When standard error is a file or a pipe, progress is a line this often. */
const LOG_EVERY_MS = 2000;

let lastLogged = performance.now();
let showing = false;

// Nobody need be listening here: the work goes on, and its result goes to standard output.
process.stderr.on('error', () => {});

/** Text from outside may hold escape sequences, which a terminal would obey. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, '\ufffd');

/** A file's name may hold a line break, and so pass for another line of the output. */
export const oneLine = (text: string): string => text.replaceAll('\n', '\ufffd');

/** Says how long work is going, on standard error. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) {
    process.stderr.write(`\r\x1b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
    showing = true;
  } else if (performance.now() - lastLogged >= LOG_EVERY_MS) {
    process.stderr.write(`${printable(text)}\n`);
    lastLogged = performance.now();
  }
}

export function clearProgress(): void {
  if (showing) process.stderr.write('\r\x1b[K');
  showing = false;
}

/** A warning or an error, on standard error. */
export function tellUser(text: string): void {
  clearProgress();
  process.stderr.write(`crossways: ${printable(text)}\n`);
}
