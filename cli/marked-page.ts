import { readFileSync } from 'node:fs';
import { fileFault, UserError } from './failure.js';
import { writeWhole } from './output.js';

/** Gives a way to replace what lies between a file's two comments of that name. A bad file is refused at once. */
export function openMarkedPage(path: string, name: string): (text: string) => void {
  const marked = new RegExp(`(?<=<!-- ${name} -->)[^]*(?=<!-- /${name} -->)`);
  function read(): string {
    let page: string;
    try {
      page = readFileSync(path, 'utf8');
    } catch (error) {
      throw new UserError(`Cannot read ${path}: ${fileFault(error)}.`, 'unreadable');
    }
    if (marked.test(page)) return page;
    throw new UserError(`${path} has no <!-- ${name} --> and <!-- /${name} --> to write between.`);
  }
  read();
  return (text) =>
    writeWhole(
      path,
      read().replace(marked, () => `\n\n${text}\n\n`),
    );
}
