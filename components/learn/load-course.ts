import type { Statement } from '../../src/types.js';
import { loadBoard } from '../boards/load.js';
import { loadChunk } from '../loading/chunk.js';
import type { Input } from '../session/input.js';
import type { Session } from '../session/session.js';
import type { Course } from './types.js';

const COURSES = import.meta.glob<Course>('./courses/*/index.ts', { import: 'default' });

/** A site's own course, checked, or else the game's. */
export async function loadCourse(
  { engine }: Session,
  game: string,
  input?: Input,
  signal?: AbortSignal,
): Promise<{ course: Course; warnings: Statement[] }> {
  if (!input) {
    // First, since it gives the error for a game that does not exist.
    await loadBoard(game);
    return { course: await loadChunk(COURSES[`./courses/${game}/index.ts`]), warnings: [] };
  }
  const [{ readCourse }, { fetchBytes, readLimited }] = await loadChunk(() =>
    Promise.all([import('./check.js'), import('../session/input.js')]),
  );
  if ('text' in input) return readCourse(engine, input.text);
  return readCourse(engine, await ('src' in input ? fetchBytes(input.src, signal) : readLimited(input.file.stream())));
}
