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

  'tradeways.stops-win': 'verhindert, dass {seat:seat} sofort mit {count} {good:tradeways.good} gewinnt',
  'tradeways.threatens': 'droht, mit dem Verkauf von {count} {good:tradeways.good} zum Preis von {price} zu gewinnen',
  'tradeways.sells': 'verkauft {count} {good:tradeways.good} zum Preis von {price} für {points} {points|Punkt|Punkte}',
  'tradeways.sells-cheap': 'verkauft {count} {good:tradeways.good} zum Preis von nur {price}',
  'tradeways.sells-few': 'verbraucht den Zug für den Verkauf von nur {count} {good:tradeways.good}',
  'tradeways.will-sell':
    'führt {soon>line.soon} zum Verkauf von {count} {good:tradeways.good} für {points} {points|Punkt|Punkte}',
  'tradeways.keeps': 'behält {count} {good:tradeways.good}, statt zum Preis von {price} zu verkaufen',
  'tradeways.takes': 'nimmt {good:tradeways.good} (dann {count} im Vorrat)',
  'tradeways.lays': 'legt eine Karte an und nimmt {good:tradeways.good} (dann {count} im Vorrat)',
  'tradeways.will-take': 'bringt {soon>line.soon} {good:tradeways.good} ein (dann {count} im Vorrat)',
  'tradeways.idles': 'nimmt in diesem Zug keine Ware',
  'tradeways.raises': 'hebt den Preis für {count} {good:tradeways.good} bei {seat:seat} von {from} auf {to}',
  'tradeways.opens': 'verbindet den Weg für {count} {good:tradeways.good} bei {seat:seat} wieder, zum Preis von {to}',
  'tradeways.lowers':
    'senkt den Preis für den eigenen Vorrat von {seat:seat} ({count} {good:tradeways.good}) von {from} auf {to}',
  'tradeways.closes': 'unterbricht den Weg für den eigenen Vorrat von {seat:seat} ({count} {good:tradeways.good})',
  'tradeways.cuts-off': 'unterbricht den Weg für {count} {good:tradeways.good} bei {seat:seat}',
  'tradeways.cheapens': 'senkt den Preis für {count} {good:tradeways.good} bei {seat:seat} von {from} auf {to}',
  'tradeways.helps':
    'hilft {seat:seat}: Der Vorrat ({count} {good:tradeways.good}) lässt sich nun zum Preis von {to} verkaufen',
  'tradeways.derails': 'verhindert, dass {seat:seat} im nächsten Zug {count} {good:tradeways.good} verkauft',
  'tradeways.lines-up': 'bereitet den Verkauf von {count} {good:tradeways.good} zum Preis von {price} vor',
  'tradeways.runs-clock':
    'hält die Führung, und die Partie endet nach {moves} {moves|weiteren Zug|weiteren Zügen} ohne Handel',
  'tradeways.deed.will-sell':
    '{seat:seat} zieht nach {place} und kann im Zug darauf {count} {good:tradeways.good} zum Preis von {price} für {points} {points|Punkt|Punkte} verkaufen',

  'tradeways.deed.sells':
    '{seat:seat} verkauft {count} {good:tradeways.good} zum Preis von {price} für {points} {points|Punkt|Punkte}',
  'tradeways.deed.lowers':
    '{seat:seat} verschiebt Spalte {column:tradeways.column} und senkt so den Preis für {count} {good:tradeways.good} bei {rival:seat} von {from} auf {to}',
  'tradeways.deed.cuts':
    '{seat:seat} verschiebt Spalte {column:tradeways.column} und unterbricht so den Weg für {count} {good:tradeways.good} bei {rival:seat}',
  'tradeways.deed.stalls': 'der Handel kommt zum Erliegen, und {winners:seat} liegt vorn',

  'tradeways.idea.defend': '{seat:seat} steht vor dem Sieg: Verhindere diesen Verkauf',
  'tradeways.idea.sell': 'Es ist Zeit zu verkaufen',
  'tradeways.idea.prepare': 'Bring die Figur in Stellung, um im nächsten Zug {good:tradeways.good} zu verkaufen',
  'tradeways.idea.prepare.later': 'Arbeite darauf hin, in einigen Zügen {good:tradeways.good} zu verkaufen',
  'tradeways.idea.raise': 'Eine verschobene Karte kann den Preis für {good:tradeways.good} heben',
  'tradeways.idea.raise.reconnect': 'Eine verschobene Karte kann den Weg für {good:tradeways.good} wieder verbinden',
  'tradeways.idea.spoil':
    '{seat:seat} hat {count} {good:tradeways.good}: Eine verschobene Karte kann dieses Geschäft verderben',
  'tradeways.idea.hold': 'Diese Waren bringen später vielleicht mehr ein',
  'tradeways.idea.collect': 'Fang an, {good:tradeways.good} zu sammeln',
  'tradeways.idea.collect.more': 'Nimm mehr {good:tradeways.good}, damit ein Verkauf mehr einbringt',
  'tradeways.idea.collect.hoard':
    'Ein großer Vorrat an {good:tradeways.good} kann die Partie entscheiden: Bau ihn weiter aus',
  'tradeways.idea.collect.lay': 'Leg die nächste Karte an, um {good:tradeways.good} zu bekommen',
  'tradeways.idea.stall': 'Wer führt, gewinnt, wenn niemand handelt',
  'tradeways.idea.wait': 'Lass die Karten liegen und such der Figur einen besseren Platz',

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
