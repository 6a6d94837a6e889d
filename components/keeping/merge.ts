const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Progress in lessons or puzzles, with more that was made elsewhere. Lists are joined, and where both say something, `mine` stands. Of two best streaks, the longer does. */
export function mergedProgress(mine: unknown, theirs: unknown, name?: string): unknown {
  if (Array.isArray(mine) && Array.isArray(theirs)) return [...new Set([...mine, ...theirs])];
  if (!isObject(mine) || !isObject(theirs))
    return name === 'best' && Number(theirs) > Number(mine) ? theirs : mine || (theirs ?? mine);
  return Object.fromEntries(
    Object.keys({ ...mine, ...theirs }).map((key) => [key, mergedProgress(mine[key], theirs[key], key)]),
  );
}
