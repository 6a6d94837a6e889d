/** A game that bots have played up to round 3, the last with every phase. It takes the engine or the core. */
export async function lateGame(engine) {
  let record = await engine.newGame({ game: 'elfenland', seed: 'winter' });
  for (;;) {
    const view = await engine.view(record, (await engine.status(record)).turn);
    if (view.round === 3) return record;
    record = await engine.play(record, await engine.chooseMove(view, { level: 1 }));
  }
}
