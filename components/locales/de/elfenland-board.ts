import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.title': 'Elfenland',
  'elfenland.tagline': 'Besuche in vier Runden möglichst viele der 20 Städte.',
  'elfenland.option.rules': 'Regeln',
  'elfenland.option.rules.about':
    'Klassisch gibt es jede Runde 8 neue Karten. Bei Amigo wird auf 8 aufgefüllt, und beide Seen kosten 2 Flöße.',
  'elfenland.option.rules.classic': 'Klassisch',
  'elfenland.option.rules.amigo': 'Amigo',
  'elfenland.option.boatman': 'Fährmann',
  'elfenland.option.boatman.about': '3 beliebige Karten bringen dich über das Mare Nebulae, den See im Westen.',
  'elfenland.option.stackObstacles': 'Mehrere Hindernisse pro Weg',
  'elfenland.option.stackObstacles.about': 'Jedes Hindernis macht seinen Weg um 1 Karte teurer.',
  'elfenland.option.townCards': 'Zielstädte',
  'elfenland.option.townCards.about':
    'Jeder hat eine geheime Zielstadt und verliert am Ende einen Punkt pro Etappe, die bis dorthin fehlt.',

  'elfenland.ui.map': 'Spielplan',
  'elfenland.ui.zoom-in': 'Vergrößern',
  'elfenland.ui.zoom-out': 'Verkleinern',
  'elfenland.ui.controls': 'Bedienung',
  'elfenland.ui.hand': 'Deine Karten',
  'elfenland.ui.row': 'Plättchen in der Auslage',
  'elfenland.ui.round': 'Runde {round}/4: {phase:elfenland.phase}',
  'elfenland.ui.round-only': 'Runde {round}/4',
  'elfenland.ui.costs': 'Kosten',
  'elfenland.ui.water':
    'Flöße: 1 flussabwärts, 2 flussaufwärts, Mare Magnum 2, Mare Nebulae {count}. Karawane: 3 beliebige. Hindernis: +1.',
  'elfenland.ui.obstacle': 'Hindernis',
  'elfenland.ui.cards': '{count} {count|Karte|Karten}',
  'elfenland.ui.secret': '{kind:elfenland.kind} (geheim)',
  'elfenland.ui.goal': 'Zielstadt',
  'elfenland.ui.goal-cost':
    'Zielstadt: {town:elfenland.town}. Die Partie in {from:elfenland.town} zu beenden, würde dich {count} {count|Punkt|Punkte} kosten.',
  'elfenland.ui.scoring': 'Ein Punkt pro Stein. Bei Gleichstand gewinnt, wer mehr Handkarten hat.',
  'elfenland.ui.scoring-goal':
    'Ein Punkt pro Stein, am Ende minus 1 pro Etappe bis zu deiner Zielstadt. Bei Gleichstand gewinnt, wer mehr Handkarten hat.',
  'elfenland.ui.take': 'Nehmen',
  'elfenland.ui.draw': 'Nimm ein Plättchen oder zieh vom Stapel. Noch {count}.',
  'elfenland.ui.plan': 'Wähle ein Plättchen oder passe.',
  'elfenland.ui.plan-last': 'Wähle ein Plättchen oder passe und beende so die Planung.',
  'elfenland.ui.no-place': 'Dieses Plättchen passt auf keinen freien Weg.',
  'elfenland.ui.no-block': 'Ein Hindernis braucht einen Weg mit Plättchen, und gerade passt keiner.',
  'elfenland.ui.only-obstacle': 'Du hast nur eins für die ganze Partie.',
  'elfenland.ui.aim': 'Wähle einen leuchtenden Weg.',
  'elfenland.ui.best': 'Beste Reise: {value} {value|Punkt|Punkte}, {count} {count|Karte|Karten} übrig.',
  'elfenland.ui.place': 'Legen',
  'elfenland.ui.sketch': 'Wähle Städte, um deine Reise zu planen.',
  'elfenland.ui.prices': 'Die Zahl an einer Stadt zeigt, wie viele Karten du bis dorthin mindestens brauchst.',
  'elfenland.ui.sum': 'Kosten {cost}, Rest {count}, Punkte {value}. Wähle eine Zahlung, um sie zu ändern.',
  'elfenland.ui.sum-last':
    '{value} {value|Punkt|Punkte}. Für einen Gleichstand {count|bleibt|bleiben} {count} {count|Karte|Karten}.',
  'elfenland.ui.sum-goal':
    '{value} {value|Punkt|Punkte}: {markers} {markers|Stein|Steine}, minus {penalty} für die Zielstadt. Für einen Gleichstand {count|bleibt|bleiben} {count} {count|Karte|Karten}.',
  'elfenland.ui.in-reach': 'Noch {count} {count|Stadt|Städte} erreichbar.',
  'elfenland.ui.forfeit':
    '{count} {count|Stadt mit deinem Stein ist|Städte mit deinen Steinen sind} noch erreichbar. Reise hier beenden?',
  'elfenland.ui.forfeit-goal': 'Du könntest näher an deine Zielstadt kommen. Reise hier beenden?',
  'elfenland.ui.stop-anyway': 'Ja, bleiben',
  'elfenland.ui.travel-on': 'Weiterreisen',
  'elfenland.ui.pay': 'Womit zahlst du die Reise nach {town:elfenland.town}?',
  'elfenland.ui.too-dear': 'Dann bleibt zu wenig für den Rest der Reise.',
  'elfenland.ui.too-far': 'So reichen deine Karten nicht bis {town:elfenland.town}.',
  'elfenland.ui.marker': 'hier steht dein Stein',
  'elfenland.ui.back': 'Eine Etappe zurück',
  'elfenland.ui.suggest': 'Optimal',
  'elfenland.ui.go': 'Los',
  'elfenland.ui.done': 'Fertig',
  'elfenland.ui.cancel': 'Abbrechen',
  'elfenland.ui.pick': 'Wähle {count} {count|Handkarte|Handkarten}.',
  'elfenland.ui.swap': 'Wähle eine Karte, um sie zu tauschen.',
  'elfenland.ui.limit': 'Die markierten Karten gehen weg, nur 4 bleiben.',
  'elfenland.ui.discard': 'Abwerfen',
  'elfenland.ui.keep': 'Behalte ein Plättchen für die nächste Runde.',
  'elfenland.ui.keep-it': 'Behalten',
  'elfenland.ui.at': '{seat:seat} ist in {town:elfenland.town}. Punkte: {value}. {holdings}.',
  'elfenland.ui.waiting': 'Deine Steine warten in {towns:elfenland.town}.',

  'elfenland.do.draw': 'Nehmen: {kind:elfenland.kind}',
  'elfenland.do.pile': 'Vom Stapel ziehen',
  'elfenland.do.place': '{kind:elfenland.kind} auf {road}',
  'elfenland.do.block': 'Hindernis auf {road}',
  'elfenland.do.pass': 'Passen',
  'elfenland.do.travel': '{way:elfenland.way} nach {town:elfenland.town}',
  'elfenland.do.stop': 'Bleiben',
  'elfenland.do.discard': 'Abwerfen: {kind:elfenland.kind}',
  'elfenland.do.discards': 'Abwerfen: {cards}',
  'elfenland.do.keep': 'Behalten: {kind:elfenland.kind}',

  'elfenland.learn.1': 'Sammle deine Steine ein',
  'elfenland.learn.1.text':
    'Alle starten in Elvenhold. In jeder der 20 anderen Städte wartet ein Stein von dir: Reise hin und nimm ihn. Jede Runde bekommst du Karten, ziehst Plättchen, legst sie auf Wege und reist dann.',
  'elfenland.learn.2': 'Ziehe und lege Plättchen',
  'elfenland.learn.2.text':
    'Du bekommst ein geheimes Plättchen und ziehst drei weitere. Reihum legt ihr je eins auf einen freien Weg, bis alle passen. Es bestimmt dort das Transportmittel für alle, also nutze auch die Plättchen der anderen.',
  'elfenland.learn.3': 'Zahle mit Karten',
  'elfenland.learn.3.text':
    'Für einen Weg zahlst du laut Tabelle 1 oder 2 Karten, die zu seinem Plättchen passen, oder 3 beliebige als Karawane. Ein Weg ohne Plättchen ist gesperrt. Reise, so weit deine Karten reichen.',
  'elfenland.learn.4': 'Flüsse und Seen',
  'elfenland.learn.4.text':
    'Auf dem Wasser brauchst du kein Plättchen. Zahle 1 Floß in Pfeilrichtung und 2 dagegen. Das Mare Magnum kostet 2 Flöße, das Mare Nebulae {count}.',
  'elfenland.learn.boatman': 'Der Fährmann bringt dich für 3 beliebige Karten über das Mare Nebulae.',
  'elfenland.learn.5': 'Hindernisse',
  'elfenland.learn.5.text':
    'Einmal pro Partie darfst du dein Hindernis auf einen Weg mit Plättchen legen. In dieser Runde kostet der Weg alle 1 Karte mehr.',
  'elfenland.learn.stack': 'Auf einem Weg dürfen mehrere Hindernisse liegen.',
  'elfenland.learn.6': 'Vier Runden',
  'elfenland.learn.6.text':
    'Zwischen den Runden behältst du höchstens 4 Karten und 1 Plättchen, und die Wege werden abgeräumt.',
  'elfenland.learn.classic': 'Dann bekommst du 8 neue Karten dazu.',
  'elfenland.learn.amigo': 'Dann wird deine Hand auf 8 Karten aufgefüllt.',
  'elfenland.learn.7': 'Wer gewinnt',
  'elfenland.learn.goal':
    'Nach Runde 4 verlierst du einen Punkt pro Etappe zwischen dir und deiner geheimen Zielstadt.',
  'elfenland.learn.end':
    'Jeder Stein zählt einen Punkt. Es gewinnt, wer die meisten Punkte hat, bei Gleichstand die meisten Karten. Hat jemand in Runde 3 alle 20, endet die Partie vorzeitig.',
  'elfenland.learn.tie':
    'Gleichstände sind häufig, also spare in Runde 4 Karten. Bei vorzeitigem Ende entscheiden die meisten Plättchen.',
} satisfies Messages;
