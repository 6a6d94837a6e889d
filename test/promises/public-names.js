// The names that programs and pages may rest on, read from a built checkout.
// `node test/promises/public-names.js <checkout>` prints them, to be pinned in test/fixtures/ at a release.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const ELEMENT_PARTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();

/** The names that a declaration file exports, types included. */
function declaredIn(file) {
  const text = readFileSync(file, 'utf8');
  const listed = found(text, /^export (?:type )?\{([^}]*)\}/gm).flatMap((list) => found(list, /(\w+)\s*(?:,|$)/g));
  const others = found(text, /^export (?:type )?\* from '(.*)\.js'/gm).flatMap((path) =>
    declaredIn(join(dirname(file), `${path}.d.ts`)),
  );
  const own = found(text, /^export (?:declare )?(?:interface|type|class|function|const) (\w+)/gm);
  return [...new Set([...own, ...listed, ...others])].sort();
}

/** Each list of names, under a title. */
export async function publicNames(root) {
  const read = (file) => readFileSync(join(root, file), 'utf8');
  const load = (file) => import(/* @vite-ignore */ pathToFileURL(resolve(root, file)).href);
  const manifest = JSON.parse(read('package.json'));
  const names = {
    'package exports': Object.keys(manifest.exports),
    'package commands': Object.keys(manifest.bin),
    'npm scripts': Object.keys(manifest.scripts),
    'files in dist': readdirSync(join(root, 'dist')).filter((file) => file.includes('.')),
    'site routes': readdirSync(join(root, 'demo'), { recursive: true })
      .filter((file) => file.endsWith('index.html'))
      .sort(),
  };

  for (const [entry, { types, default: code }] of Object.entries(manifest.exports)) {
    if (!code) continue;
    const files = code.includes('*') ? readdirSync(join(root, dirname(code))) : [''];
    for (const name of files.map((file) => file.replace('.js', ''))) {
      const [title, module, declarations] = [entry, code, types].map((path) => path.replace('*', name));
      if (!existsSync(join(root, module))) continue;
      names[`values of ${title}`] = Object.keys(await load(module)).sort();
      names[`types of ${title}`] = declaredIn(join(root, declarations));
    }
  }

  const engine = await (await load('dist/esm/index.js')).createEngine();
  const core = await (await load('dist/esm/core.js')).loadCore();
  names['engine'] = Object.keys(engine).sort();
  names['core'] = Object.keys(core).sort();
  names['match'] = found(/interface Match \{[^]*?^\}/m.exec(read('dist/types/src/methods.d.ts'))[0], /^ +(\w+)[(<]/gm);
  engine.dispose();

  for (const element of JSON.parse(read(manifest.customElements)).modules.flatMap((module) => module.declarations)) {
    for (const part of ELEMENT_PARTS.filter((each) => element[each]?.length)) {
      names[`${part} of ${element.tagName}`] = element[part].map(({ name }) => name).sort();
    }
  }

  const help = (...words) =>
    execFileSync(process.execPath, [join(root, manifest.bin.crossways), ...words, '--help'], { encoding: 'utf8' });
  names['commands'] = found(help(), /^ {2}([a-z]+) {2}/gm);
  for (const command of names['commands'])
    names[`flags of ${command}`] = found(help(command), /^ +(?:-\w, )?(--[\w-]+)/gm);
  return names;
}

if (resolve(process.argv[1]) === import.meta.filename)
  console.log(JSON.stringify(await publicNames(process.argv[2]), null, 2));
