import { drawDiagram, type DiagramOptions } from '../../components/entries/svg.js';
import { IMAGE_THEMES, type ImageTheme } from '../../components/diagram/paints.js';
import { parseList } from '../../components/session/settings.js';
import type { Arguments, Command } from '../command.js';
import { UserError } from '../failure.js';
import { onlyFile, readBytes } from '../input.js';
import { tellUser } from '../terminal.js';

function optionsOf(args: Arguments): DiagramOptions {
  const [at = 'last', theme = 'light'] = [args.text('at'), args.text('theme')];
  if (!/^(-?\d+|last)$/.test(at))
    throw new UserError(`--at takes a number of moves or "last", not ${JSON.stringify(at)}.`);
  if (!IMAGE_THEMES.includes(theme as ImageTheme))
    throw new UserError(`--theme takes ${IMAGE_THEMES.join(', ')}, not ${JSON.stringify(theme)}.`);
  return {
    at: at === 'last' ? at : Number(at),
    theme: theme as ImageTheme,
    marks: args.list('marks')?.join(';'),
    caption: args.text('caption'),
    lang: args.text('lang'),
    names: args.has('names') ? parseList(args.text('names')) : undefined,
    colors: parseList(args.text('colors')),
  };
}

export const diagram: Command = {
  help: `Usage: crossways diagram [file] [options] > picture.svg

Draws a position of a record, or a view, as an SVG. With no file, or -, it reads standard input.

  --at <n>          the position after the record's first n moves; --at=-1 is the last but one (default: the last)
  --marks <moves>   moves to draw as arrows, with ; between them (default: the record's own)
  --caption <text>  text beneath the picture
  --theme <theme>   light (default), dark, or auto to leave it to the browser
  --lang <tag>      en (default), de, fr, ja or zh-Hant
  --names <list>    the players' names, with commas between them
  --colors <list>   the seats' colours, likewise
  --json            print JSON: the SVG, its text alternative and its size`,
  flags: {
    at: 'value',
    marks: 'values',
    caption: 'value',
    theme: 'value',
    lang: 'value',
    names: 'value',
    colors: 'value',
  },

  async run(args) {
    const options = optionsOf(args);
    const image = await drawDiagram(await readBytes(onlyFile(args.words)), options);
    for (const warning of image.warnings) tellUser(`warning: ${warning}`);
    return { json: image, text: image.svg };
  },
};
