import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.good.spice': 'Gewürz',
  'tradeways.good.silk': 'Seide',
  'tradeways.good.tea': 'Tee',
  'tradeways.good.gems': 'Juwelen',
  'tradeways.good.gems.one': 'Juwel',

  'tradeways.notation': 'ein Zug besteht aus Spalte und Reihe, etwa „b2“, „c-3“ oder „e2 keep“',
  'tradeways.no-column': 'es gibt keine Spalte {letter}, nur a bis {last}',
  'tradeways.stays': 'die Figur steht schon auf {column:tradeways.column}{row} und muss woanders landen',
  'tradeways.no-space':
    'auf {column:tradeways.column}{row} liegt keine Karte, und dort lässt sich jetzt auch keine anlegen',
  'tradeways.no-arrival': 'neben der Zielzahl auf {column:tradeways.column}{row} liegt keine Karte',
  'tradeways.off-path': '{column:tradeways.column}{row} liegt weder auf dem Weg der Figur noch in ihrer Spalte',
  'tradeways.backward': '{column:tradeways.column}{row} liegt hinter der Figur, und Wege führen nur nach rechts',
  'tradeways.deck-empty': 'es ist keine Karte zum Anlegen übrig',
  'tradeways.unseen': 'die nächste Karte ist noch nicht aufgedeckt',
  'tradeways.nothing-to-keep': 'auf {column:tradeways.column}{row} lässt sich nichts verkaufen, lass „keep“ also weg',

  'tradeways.laid': 'in Spalte {column:tradeways.column} wird eine Karte angelegt',
  'tradeways.moved': '{seat:seat} zieht nach {column:tradeways.column}{row}',
  'tradeways.took': '{seat:seat} nimmt {good:tradeways.good}',
  'tradeways.slid': '{count} {count|Karte rutscht|Karten rutschen} in Spalte {column:tradeways.column} nach oben',
  'tradeways.sold':
    '{seat:seat} verkauft {count} {good:tradeways.good} zum Preis von {price} für {points} {points|Punkt|Punkte}',
  'tradeways.kept': '{seat:seat} behält {count} {good:tradeways.good}',
  'tradeways.price': 'der Preis für {good:tradeways.good} ist jetzt {to}',
  'tradeways.cut': 'der Weg für {good:tradeways.good} ist unterbrochen',
  'tradeways.stalled': 'die Partie endet nach {moves} Zügen ohne Handel',

  'tradeways.wins': 'gewinnt mit {score} {score|Punkt|Punkten}',
  'tradeways.shares': 'beendet die Partie mit einem geteilten Sieg',
  'tradeways.loses': 'beendet die Partie im Rückstand',
  'tradeways.lets-win': 'lässt {seat:seat} sofort gewinnen',
  'tradeways.stops-win': 'verhindert, dass {seat:seat} mit {count} {good:tradeways.good} gewinnt',
  'tradeways.threatens': 'droht, mit dem Verkauf von {count} {good:tradeways.good} zum Preis von {price} zu gewinnen',
  'tradeways.sells': 'verkauft {count} {good:tradeways.good} zum Preis von {price}',
  'tradeways.keeps': 'behält {count} {good:tradeways.good}, statt zum Preis von {price} zu verkaufen',
  'tradeways.takes': 'nimmt {good:tradeways.good} (dann {count} im Vorrat)',
  'tradeways.lays': 'legt eine Karte an und nimmt {good:tradeways.good} (dann {count} im Vorrat)',
  'tradeways.raises': 'hebt den Preis für {good:tradeways.good} von {from} auf {to} ({count} im Vorrat)',
  'tradeways.opens': 'verbindet den Weg für {good:tradeways.good} wieder, zum Preis von {price} ({count} im Vorrat)',
  'tradeways.lowers': 'senkt den Preis für deinen Vorrat ({count} {good:tradeways.good}) von {from} auf {to}',
  'tradeways.closes': 'unterbricht den Weg für deinen Vorrat ({count} {good:tradeways.good})',
  'tradeways.cuts-off': 'schneidet {seat:seat} vom Verkauf von {good:tradeways.good} ab',
  'tradeways.cheapens': 'senkt den Preis für {count} {good:tradeways.good} bei {seat:seat} von {from} auf {to}',
  'tradeways.helps': 'hebt den Preis für {count} {good:tradeways.good} bei {seat:seat} auf {to}',
  'tradeways.derails': 'verhindert, dass {seat:seat} im nächsten Zug {count} {good:tradeways.good} verkauft',
  'tradeways.lines-up': 'bereitet den Verkauf von {count} {good:tradeways.good} zum Preis von {price} vor',
  'tradeways.leaves': 'lässt {seat:seat} {count} {good:tradeways.good} zum Preis von {price} verkaufen',
  'tradeways.arrives': 'erreicht die Zielspalte, einen Zug von ihren anderen Zahlen entfernt',
  'tradeways.waits': 'zieht auf ein leeres Feld in Spalte {column:tradeways.column} und ändert keinen Preis',
  'tradeways.runs-clock': 'führt, und die Partie endet nach {moves} {moves|weiteren Zug|weiteren Zügen} ohne Handel',

  'tradeways.deed.sells':
    '{seat:seat} verkauft {count} {good:tradeways.good} zum Preis von {price} für {points} {points|Punkt|Punkte}',
  'tradeways.deed.lowers':
    '{seat:seat} verschiebt Spalte {column:tradeways.column} und senkt so den Preis für deinen Vorrat ({count} {good:tradeways.good}) von {from} auf {to}',
  'tradeways.deed.cuts':
    '{seat:seat} verschiebt Spalte {column:tradeways.column} und unterbricht so den Weg für deinen Vorrat ({count} {good:tradeways.good})',
  'tradeways.deed.takes': '{seat:seat} nimmt {good:tradeways.good} in Spalte {column:tradeways.column}',
  'tradeways.deed.arrives': '{seat:seat} wartet in der Zielspalte',
  'tradeways.deed.waits': '{seat:seat} zieht auf ein leeres Feld in Spalte {column:tradeways.column}',
  'tradeways.line.own-sales': 'in den nächsten Zügen verkaufst du für {amount} {amount|Punkt|Punkte} statt {other}',
  'tradeways.line.rival-sales':
    'in den nächsten Zügen verkauft {seat:seat} für {amount} {amount|Punkt|Punkte} statt {other}',
  'tradeways.line.own-worth': 'du hast danach {count} {good:tradeways.good} im Wert von {amount} statt {other}',
  'tradeways.line.rival-worth':
    '{seat:seat} hat danach {count} {good:tradeways.good} im Wert von {amount} statt {other}',
  'tradeways.line.own-takings':
    'du kommst mit {good:tradeways.good}, verkauft oder im Vorrat, auf {amount} {amount|Punkt|Punkte} statt {other}',
  'tradeways.line.rival-takings':
    '{seat:seat} kommt mit {good:tradeways.good}, verkauft oder im Vorrat, auf {amount} {amount|Punkt|Punkte} statt {other}',
  'tradeways.line.own-cubes': 'in den nächsten Zügen nimmst du {amount} {amount|Ware|Waren} statt {other}',
  'tradeways.line.rival-cubes': 'in den nächsten Zügen nimmt {seat:seat} {amount} {amount|Ware|Waren} statt {other}',
  'tradeways.line.pawn': 'deine Figur steht danach auf {amount} statt auf {other}',
  'tradeways.line.stalls': 'die Partie endet dann mangels Handel und geht an {winners:seat}',

  'tradeways.idea.win': 'Du kannst in diesem Zug gewinnen',
  'tradeways.idea.end': 'Du kannst die Partie mit einem geteilten Sieg beenden',
  'tradeways.idea.defend': '{seat:seat} steht vor dem Sieg: Verhindere diesen Verkauf',
  'tradeways.idea.sell': 'Du kannst in diesem Zug verkaufen',
  'tradeways.idea.prepare': 'Bring deine Figur für einen Verkauf im nächsten Zug in Stellung',
  'tradeways.idea.raise': 'Eine verschobene Karte kann den Preis deiner Waren heben',
  'tradeways.idea.spoil': 'Du kannst {seat:seat} das Geschäft verderben',
  'tradeways.idea.hold': 'Deine Waren bringen später vielleicht mehr ein',
  'tradeways.idea.collect': 'Jetzt lohnt es sich, eine weitere Ware zu nehmen',
  'tradeways.idea.stall': 'Du führst, und die Partie endet, wenn niemand handelt',
  'tradeways.idea.wait': 'Lass die Karten liegen und such deiner Figur einen besseren Platz',

  'tradeways.end.target': 'Die nötigen {target} Punkte sind erreicht: {result>result}',
  'tradeways.end.idle': '{moves} Züge lang wurde keine Ware genommen oder verkauft: {result>result}',
  'tradeways.score.sales': '{score} {score|Punkt|Punkte} aus Verkäufen',
  'tradeways.score.unsold':
    '{score} {score|Punkt|Punkte} aus Verkäufen, nichts für {unsold} unverkaufte {unsold|Ware|Waren}',

  'tradeways.problem.same-exit': 'zwei Wege verlassen die Karte auf derselben Spur',
  'tradeways.problem.overlap': 'zwei Karten überlappen sich',
  'tradeways.problem.same-cube': 'eine Karte trägt jede Ware nur einmal',
  'tradeways.problem.too-far': 'so weit kommt keine Partie',
  'tradeways.problem.bare-card': 'die offene Karte trägt alle vier Waren',
  'tradeways.problem.cards': 'das Spiel hat nur {count} Karten',
  'tradeways.problem.same-id': 'eine andere Karte hat schon diese Nummer',
  'tradeways.problem.no-card': 'dort liegt keine Karte dieser Spalte',
  'tradeways.problem.good': 'die Waren sind {goods:tradeways.good}',
} satisfies Messages;
