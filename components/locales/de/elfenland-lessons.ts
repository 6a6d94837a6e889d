import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.lesson.ride.title': 'Reise in eine Stadt',
  'elfenland.lesson.ride.text':
    'Du bist der rote Stiefel, und in 20 Städten wartet je ein Stein von dir. Für einen Weg zahlst du eine Karte, die zum Plättchen darauf passt.',
  'elfenland.lesson.ride.goal': 'Wähle Beata und drücke dann „Los“.',
  'elfenland.lesson.ride.other':
    'Das ist der Weg des Trollwagens, nach Lapphalya. Nach Beata geht es in die andere Richtung, mit dem Schwein.',
  'elfenland.lesson.ride.stay':
    '„Bleiben“ beendet deine Reise dort, wo du stehst. Wähle zuerst Beata auf dem Spielplan.',
  'elfenland.lesson.ride.done':
    'Eine Schweinekarte, ein Stein, ein Punkt. Die Partie hat vier Runden, und in jeder machst du eine Reise.',

  'elfenland.lesson.water.title': 'Flüsse und Seen',
  'elfenland.lesson.water.text':
    'Ein Weg ohne Plättchen ist gesperrt, doch auf dem Wasser brauchst du keins. Ein Fluss kostet 1 Floß in Pfeilrichtung und 2 dagegen.',
  'elfenland.lesson.water.goal': 'Hole zwei Steine auf einer Reise.',
  'elfenland.lesson.water.upstream': 'Beata liegt flussaufwärts und kostet daher deine beiden Flöße.',
  'elfenland.lesson.water.short':
    'Du hast noch ein Floß. Wähle auch die nächste Stadt flussabwärts, bevor du „Los“ drückst.',
  'elfenland.lesson.water.lake': 'Die Fahrt über diesen See kostet deine beiden Flöße.',
  'elfenland.lesson.water.stay': 'Wer bleibt, holt keinen Stein. Folge den Pfeilen auf dem Fluss.',
  'elfenland.lesson.water.done': 'Eine Reise geht so lange weiter, wie deine Karten reichen.',

  'elfenland.lesson.caravan.title': 'Teure Wege',
  'elfenland.lesson.caravan.text':
    'Manche Wege kosten 2 Karten, etwa mit dem Trollwagen im Wald. Ohne passende Karte kannst du 3 beliebige zahlen, als Karawane.',
  'elfenland.lesson.caravan.goal': 'Hole mit deinen fünf Karten zwei weitere Steine.',
  'elfenland.lesson.caravan.dead-end':
    'Diese Karawane kostet 3 Karten, und kein anderer Weg ab Dag’Amura hat ein Plättchen.',
  'elfenland.lesson.caravan.short':
    'Zahle deine 2 Trollwagen bis Feodor. Von dort bilden die anderen 3 Karten eine Karawane.',
  'elfenland.lesson.caravan.stay': 'Zwei Wege von hier haben ein Plättchen. Sieh nach, hinter welchem es weitergeht.',
  'elfenland.lesson.caravan.done':
    'Eine Karawane ist teuer, macht aber aus Restkarten einen Stein. Auch sie braucht ein Plättchen auf dem Weg.',

  'elfenland.lesson.round.title': 'Eine ganze Runde',
  'elfenland.lesson.round.1.text':
    'Jede Runde bekommst du 8 Karten und ein geheimes Plättchen und ziehst dann drei weitere. Jetzt ziehst du das letzte.',
  'elfenland.lesson.round.1.goal': 'Nimm das Plättchen, das zu deinen Karten passt.',
  'elfenland.lesson.round.1.unmatched': 'Keine deiner Handkarten passt zu diesem Plättchen.',
  'elfenland.lesson.round.1.pile': 'Der Stapel ist Glückssache, und was du brauchst, liegt offen aus.',
  'elfenland.lesson.round.2.text':
    'Nun legen alle reihum Plättchen, eins pro Weg. Nicht jedes Transportmittel passt zu jedem Gelände.',
  'elfenland.lesson.round.2.goal': 'Lege deinen Drachen auf den Weg nach Lapphalya.',
  'elfenland.lesson.round.2.road':
    'Dieser Weg verbindet {a:elfenland.town} und {b:elfenland.town}. Du brauchst den von deinem Stiefel nach Lapphalya.',
  'elfenland.lesson.round.2.kind': 'Für dieses Plättchen hast du keine Karten. Wähle den Drachen.',
  'elfenland.lesson.round.2.pass': 'Ohne Plättchen kannst du keinen Weg nutzen. Wähle den Drachen, dann den Weg.',
  'elfenland.lesson.round.3.text':
    'Blau hat ein Schwein gelegt, und alle dürfen es nutzen. Die Planung endet, wenn alle nacheinander gepasst haben.',
  'elfenland.lesson.round.3.goal': 'Deine Route steht, also passe.',
  'elfenland.lesson.round.3.more':
    'Für deine anderen Plättchen hast du keine Karten, Blau vielleicht schon. Du musst nichts mehr legen.',
  'elfenland.lesson.round.4.text': 'Nun reisen alle der Reihe nach, egal, wer die Plättchen gelegt hat.',
  'elfenland.lesson.round.4.goal': 'Reite auf deinem Drachen, dann auf dem Schwein von Blau.',
  'elfenland.lesson.round.4.short': 'Wähle Lapphalya und dann Virst, bevor du „Los“ drückst.',
  'elfenland.lesson.round.done':
    'Zwei Steine mit nur einem eigenen Plättchen. Gute Reisen nutzen die Wege der anderen.',

  'elfenland.lesson.obstacle.title': 'Das Hindernis',
  'elfenland.lesson.obstacle.text':
    'Einmal pro Partie darfst du dein Hindernis auf einen Weg mit Plättchen legen. In dieser Runde kostet der Weg alle 1 Karte mehr.',
  'elfenland.lesson.obstacle.goal': 'Blau will nach Kihromah. Erschwere den Weg.',
  'elfenland.lesson.obstacle.behind': 'In Lapphalya war Blau schon. Kihromah liegt auf der anderen Seite.',
  'elfenland.lesson.obstacle.own': 'Das ist deine eigene Route, du würdest die Extrakarte also selbst zahlen.',
  'elfenland.lesson.obstacle.pass': 'Wenn du passt, kommt Blau für 1 Karte hin. Wähle dein Hindernis, dann einen Weg.',
  'elfenland.lesson.obstacle.done':
    'Kihromah ist eine Sackgasse, also zahlt Blau auf dem Hinweg mehr und auf dem Rückweg noch einmal.',

  'elfenland.lesson.keep.title': 'Zwischen den Runden',
  'elfenland.lesson.keep.1.text':
    'Nach deiner Reise darfst du nur 4 Karten für die nächste Runde behalten. Vor dir liegt die Wüste, und dort sind Drachen am günstigsten.',
  'elfenland.lesson.keep.1.goal': 'Wirf zwei Karten ab und behalte alle Drachen.',
  'elfenland.lesson.keep.1.dragon': 'Jede Drachen-Karte bezahlt einen Wüstenweg. Wirf zwei der anderen Karten ab.',
  'elfenland.lesson.keep.2.text':
    'Nach jeder Runde werden die Wege abgeräumt. Von den Plättchen, die du nicht gelegt hast, behältst du eins.',
  'elfenland.lesson.keep.2.goal': 'Behalte das Plättchen für die Wüste.',
  'elfenland.lesson.keep.2.other': 'Weder Schwein noch Elfenrad kommen durch die Wüste.',
  'elfenland.lesson.keep.done': 'Runde 3 beginnt mit 8 neuen Karten, zusätzlich zu denen, die du behalten hast.',

  'elfenland.lesson.town-card.title': 'Deine Zielstadt',
  'elfenland.lesson.town-card.text':
    'Jeder hat eine geheime Zielstadt. Nach Runde 4 verlierst du einen Punkt pro Etappe zwischen dir und dieser Stadt. Deine ist Mah’Davikia.',
  'elfenland.lesson.town-card.goal': 'Dies ist die letzte Reise. Übertriff die 15 Punkte von Blau.',
  'elfenland.lesson.town-card.away':
    'Du stündest am Ende {count} Etappen vor Mah’Davikia und würdest {count} Punkte verlieren. Reise darauf zu.',
  'elfenland.lesson.town-card.near':
    'Von Ixara fehlt noch 1 Etappe, und die kostet den gewonnenen Punkt. Fahre weiter flussabwärts.',
  'elfenland.lesson.town-card.done':
    'Ein Stein und kein Abzug ergibt 16. Mit den zwei Steinen im Norden wärst du nur auf 13 gekommen.',

  'elfenland.lesson.tie.title': 'Gleichstand',
  'elfenland.lesson.tie.text':
    'Gleichstände sind häufig, und dann gewinnt, wer mehr Handkarten übrig hat. Blau hat am Ende 16 Punkte und 2 Karten.',
  'elfenland.lesson.tie.goal': 'Erreiche 16 Punkte und gewinne allein.',
  'elfenland.lesson.tie.beata':
    'Beata bringt einen Stein, liegt aber 1 Etappe von deiner Zielstadt entfernt: wieder 16, mit zu wenigen Karten.',
  'elfenland.lesson.tie.dear':
    'Das sind 16, aber du musst mehr Karten behalten als die 2 von Blau. Finde eine günstigere Route.',
  'elfenland.lesson.tie.low': 'So kommst du nicht auf 16. Deine Zielstadt ist Strykhaven, und dort wartet ein Stein.',
  'elfenland.lesson.tie.done':
    'Je 16 Punkte, und du gewinnst nach Karten, 3 zu 2. Gib in der letzten Runde keine Karte aus, die nichts einbringt.',

  'elfenland.lesson.all.title': 'Alle zwanzig',
  'elfenland.lesson.all.text':
    'Mit allen 20 Steinen in Runde 3 endet die Partie vorzeitig, und Zielstädte zählen nicht. Dieser See kostet 1 Floß oder 3 beliebige Karten für den Fährmann.',
  'elfenland.lesson.all.goal': 'Hole deine letzten zwei Steine jenseits des Sees.',
  'elfenland.lesson.all.one': 'Das sind 19. Zahle eine Überfahrt mit dem Floß und die andere beim Fährmann.',
  'elfenland.lesson.all.none': 'Deine letzten Steine stehen in Yttar und Grangor, beide am See.',
  'elfenland.lesson.all.done':
    'Du gewinnst eine Runde früher. Haben mehrere alle 20, gewinnt, wer die meisten Plättchen übrig hat.',
} satisfies Messages;
