import type { Statement } from '../types.js';

/**
 * For each mark, the rule that it breaks, if it is legal neither in its position nor after the marks before it.
 * `ruleBrokenBy` tries a line of moves from that position.
 */
export async function checkMarks(
  marks: readonly string[],
  ruleBrokenBy: (moves: string[]) => Promise<Statement | undefined>,
): Promise<(Statement | undefined)[]> {
  const rules: (Statement | undefined)[] = [];
  let line: string[] = [];
  for (const move of marks) {
    const [alone, following] = await Promise.all([ruleBrokenBy([move]), ruleBrokenBy([...line, move])]);
    // One seat's view cannot tell what another may do.
    const isUnknown = [alone, following].some((rule) => rule?.code === 'move.not-your-turn');
    rules.push(following && !isUnknown ? alone : undefined);
    if (!following || !alone) line = following ? [move] : [...line, move];
  }
  return rules;
}
