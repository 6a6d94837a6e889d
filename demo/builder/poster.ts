// A snippet's poster. A diagram that nobody sees draws it, since the preview may have been played on.

import type { CrosswaysDiagram } from '../../components/diagram/diagram.js';
import type { DiagramImage } from '../../components/diagram/image.js';
import { given, type Attributes } from '../../components/publish/snippet.js';
import { createElement, recordChild } from '../frame/widgets.js';
import { attributesOf, childOf, resolveOptions, takes, type Plan } from './plan.js';

/** Without the site's own scripts no diagram is ever drawn, and Copy must still work. */
const PATIENCE_MS = 15_000;

/** All that a poster depends on. */
interface Subject {
  attributes: Attributes;
  child: string;
  caption?: string;
  theme: 'light' | 'dark' | 'system';
}

function newGame(plan: Plan): string {
  const isPlayed = takes(plan, 'seats');
  const { game } = plan;
  const options = resolveOptions({ game, options: isPlayed ? plan.options : {} }).all;
  const [players, seed] = isPlayed ? [plan.seats.length, plan.seed] : [2, ''];
  return JSON.stringify({ format: 1, game, players, seed: seed || 'poster', options, moves: [] });
}

function subjectOf(plan: Plan, language: string): Subject {
  const { src, start, marks, names, caption, theme } = attributesOf(plan);
  return {
    attributes: given({
      src,
      start: start ?? (plan.kind !== 'diagram' && '0'),
      marks,
      names,
      lang: plan.lang || language,
    }),
    child: src ? '' : childOf(plan) || newGame(plan),
    caption,
    // An image cannot follow the page, and most pages are light.
    theme: theme === 'dark' || theme === 'system' ? theme : 'light',
  };
}

/** Undefined if the record cannot be read from here. The preview says why. */
async function draw({ attributes, child, ...options }: Subject): Promise<DiagramImage | undefined> {
  const diagram = createElement('crossways-diagram', { ...attributes, hidden: '' }) as CrosswaysDiagram;
  if (child) diagram.append(recordChild(child));
  const isDrawn = await new Promise((resolve) => {
    for (const type of ['crossways-ready', 'crossways-error']) {
      diagram.addEventListener(type, (event) => {
        event.stopPropagation();
        resolve(type === 'crossways-ready');
      });
    }
    setTimeout(resolve, PATIENCE_MS, false);
    document.body.append(diagram);
  });
  diagram.remove();
  return isDrawn ? diagram.toImage(options).catch(() => undefined) : undefined;
}

export class Poster {
  /** The latest that has been drawn. */
  image?: DiagramImage;
  /** While that is not yet the one for the latest plan. */
  drawing?: Promise<void>;
  #subject = '';

  constructor(private readonly onDrawn: () => void) {}

  follow(plan: Plan, language: string): void {
    const subject = subjectOf(plan, language);
    const key = JSON.stringify(subject);
    if (key === this.#subject) return;
    this.#subject = key;
    this.drawing = draw(subject).then((image) => {
      if (key !== this.#subject) return this.drawing;
      this.image = image;
      this.drawing = undefined;
      return this.onDrawn();
    });
  }
}
