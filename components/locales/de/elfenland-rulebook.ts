import type { Messages } from '../../../src/text/format.js';

export default {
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
