// A page for iframes: one widget that fills it, set up by the address, as in ?game=highway&seats=human,bot:auto.

import { DEFAULT_KEY } from '../../components/keeping/storage.js';
import { isOn } from '../../components/session/settings.js';
import { chooseLanguage } from '../frame/languages.js';
import { createElement, loadWidgets, recordChild } from '../frame/widgets.js';
import { parseFrameAddress } from './address.js';

const SHARED = 'src lang theme names colors';
/** The attributes that an address may set, by element. */
const ATTRIBUTES = new Map([
  ['game', `${SHARED} game seats seed options hints takebacks view start pace sound server`],
  ['puzzle', `${SHARED} game daily date level puzzle solution hints pace sound`],
  ['diagram', `${SHARED} start marks caption`],
]);

const { settings: asked, record } = parseFrameAddress(location.href);
const element = ATTRIBUTES.has(asked.get('element')!) ? asked.get('element')! : 'game';
const allowed = ATTRIBUTES.get(element)!.split(' ');
const widget = createElement(
  `crossways-${element}`,
  Object.fromEntries([...asked].filter(([name]) => allowed.includes(name))),
);

// Anyone can write such an address, so it must not reach the site's other storage keys.
const key = asked.get('persist') ?? (/remote/i.test(asked.get('seats') ?? '') ? 'off' : DEFAULT_KEY);
if (element !== 'diagram') widget.setAttribute('persist', isOn(key) ? `crossways-embed:${key}` : 'off');
if (record !== null) widget.append(recordChild(record));
widget.style.setProperty('--crossways-accent', asked.get('accent'));
widget.style.setProperty('--crossways-on-accent', asked.get('on-accent'));
// Only a page of this origin shows a frame its language.
const hostLanguage = frameElement?.closest('[lang]')?.getAttribute('lang');
document.documentElement.lang = asked.get('lang') || hostLanguage || chooseLanguage(...navigator.languages);
document.body.append(widget);
loadWidgets();
