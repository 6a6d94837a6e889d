// `npm run bench:browsers`: the score in Chromium, Firefox and WebKit, one after another.

import { join } from 'node:path';
import { BROWSERS, runInBrowser } from '../../bench/page/browsers.js';
import { summarise } from '../../bench/saved/run.js';
import { runsTable } from '../../bench/saved/tables.js';
import type { Report } from '../../bench/suite/run.js';
import type { Command } from '../command.js';
import { UserError } from '../failure.js';
import { describeMachine, processor } from '../machine.js';
import { openMarkedPage } from '../marked-page.js';
import { safeJson, writeWhole } from '../output.js';
import { asMarkdown, asText } from '../report-text.js';
import { runCommand } from '../run.js';
import { showProgress } from '../terminal.js';

const REFERENCE_FILE = join(import.meta.dirname, '../../bench/reference.json');

async function measure(name: string, isQuick: boolean): Promise<Report> {
  showProgress(`Running in ${name}`);
  const outcome = await runInBrowser(BROWSERS[name], isQuick);
  if ('error' in outcome) throw new UserError(`The benchmark failed in ${name}: ${outcome.error}`, 'browser');
  // A page cannot see the processor, and WebKitGTK calls itself a Safari of no real version.
  const version = name === 'WebKit' ? 'WebKitGTK' : `${name} ${outcome.report.machine.split(' ').at(-1)}`;
  return { ...outcome.report, label: name, machine: describeMachine(version) };
}

const command: Command = {
  help: `Usage: npm run bench:browsers -- [options]

Times the searches in Chromium, Firefox and WebKit. It takes about a minute and a half, and needs an idle machine.

  --quick          fewer samples
  --update <file>  write the table into a file, between <!-- browsers --> and <!-- /browsers -->
  --reference      make Chromium's run the reference that the next build ships
  --json           print JSON`,
  flags: { quick: 'switch', update: 'value', reference: 'switch' },

  async run(args) {
    args.refuseWords('bench:browsers');
    const updatePage = args.has('update') ? openMarkedPage(args.text('update')!, 'browsers') : undefined;
    const missing = Object.entries(BROWSERS).filter(([, { find }]) => !find());
    if (missing.length > 0) {
      const [names, packages] = [missing.map(([name]) => name), missing.map(([, browser]) => browser.packages)];
      throw new UserError(`Cannot find ${names.join(' or ')}. On Debian: apt install ${packages.join(' ')}`, 'browser');
    }
    const reports: Report[] = [];
    for (const name of Object.keys(BROWSERS)) reports.push(await measure(name, args.has('quick')));
    const runs = reports.map((report) => summarise(report));
    const table = runsTable('In three browsers', runs);
    updatePage?.(asMarkdown(table));
    if (args.has('reference')) writeWhole(REFERENCE_FILE, `${safeJson({ ...runs[0], label: processor() }, 2)}\n`);
    return { json: reports, text: asText(table) };
  },
};

await runCommand(async () => command, process.argv.slice(2));
// WebKit's display and driver end with this process.
process.exit();
