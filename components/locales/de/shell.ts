import type { Messages } from '../../../src/text/format.js';

export default {
  'error.seat': 'Ein Platz ist human, remote, bot:1 bis bot:5 oder ein Name aus bots, nicht {found}.',
  'error.earlier-position':
    'dies ist eine frühere Stellung einer beendeten Partie. Mit „Ab hier weiterspielen“ setzt du sie fort',
  'error.bot': 'Der Bot {name} ist ausgefallen: {problem}',
  'result.resigned': 'Aufgabe von {seats:seat}',
  'result.timed-out': 'Zeit abgelaufen für {seats:seat}',

  'ui.percent': '{n} %',
  'ui.separator': '; ',
  'ui.loading': 'Wird aufgebaut …',
  'ui.undo': 'Rückgängig',
  'ui.rules': 'Regeln',
  'ui.new': 'Neue Partie',
  'ui.games': 'Meine Partien',
  'ui.share': 'Teilen',
  'ui.study': 'Studie',
  'ui.menu': 'Menü',
  'ui.full-screen': 'Vollbild',
  'ui.leave-full-screen': 'Vollbild beenden',
  'ui.close': 'Schließen',
  'ui.cancel': 'Abbrechen',
  'ui.retry': 'Noch einmal',
  'ui.back': 'Zurück',
  'ui.next': 'Weiter',
  'ui.done': 'Alles klar',
  'ui.position': 'Stellung',

  'status.your-turn': 'Du bist am Zug',
  'status.turn': '{seat:seat} ist am Zug',
  'status.thinking': '{seat:seat} überlegt',
  'status.you-win': 'Du gewinnst!',
  'status.wins': '{seat:seat} gewinnt',
  'status.shared': '{seats:seat} teilen sich den Sieg',
  'status.moved': '{seat:seat}: {move}',
  'status.again': 'Neue Partie',
  'status.pass': 'Gib das Gerät an {seat:seat} weiter',
  'status.reveal': 'Meine Hand zeigen',

  'player.you': 'Du',
  'player.human': 'Mensch',
  'player.remote': 'Online',
  'player.level': 'Stufe {n}',

  'hints.title': 'Tipp',
  'hints.idea': 'Idee',
  'hints.threat': 'Gefahr?',
  'hints.ask': 'Wie gut ist das?',
  'hints.thinking': 'Rechnet …',
  'hints.chance': 'Gewinnchance',
  'hints.said': '{move}: {chance} Gewinnchance',
  'hints.best-has': 'Der beste Zug bringt {chance}.',
  'hints.line': 'Wahrscheinliche Fortsetzung: {moves}',
  'hints.watch': 'Fortsetzung ansehen',
  'hints.step': 'Fortsetzung: {step} von {steps}',
  'hints.play': 'Spielen: {move}',
  'hints.no-threat': 'Im Moment droht nichts.',

  'moves.title': 'Züge',
  'moves.first': 'Zum Anfang',
  'moves.previous': 'Voriger Zug',
  'moves.next': 'Nächster Zug',
  'moves.last': 'Zum Ende',
  'moves.play-on': 'Ab hier weiterspielen',

  'review.title': 'Analyse',
  'review.answer': 'Lösung zeigen',
  'verdict.forced': 'Erzwungen',
  'verdict.best': 'Bester Zug',
  'verdict.good': 'Gut',
  'verdict.inaccuracy': 'Ungenau',
  'verdict.mistake': 'Fehler',
  'verdict.blunder': 'Patzer',

  'mark.arrow': 'Pfeil: {move}',
  'mark.played': 'Gespielt: {move}',
  'mark.better': 'Besser: {move}',

  'games.resume': 'Fortsetzen',
  'games.further': 'Du hast von dieser Stellung aus weitergespielt.',
  'games.set-aside': 'Deine eigene Partie liegt bereit, bis diese Seite geschlossen wird.',
  'save.failed':
    'Diese Partie wird nicht gespeichert: Der Speicher ist voll oder gesperrt. Lade sie unter „Teilen“ herunter, um sie zu behalten.',
  'save.unreadable':
    'Eine gespeicherte Partie ist nicht lesbar. Sie bleibt unverändert und lässt sich unter „Meine Partien“ herunterladen.',

  'error.move': 'Dieser Zug ist nicht erlaubt: {problem}',
  'error.at-move': 'Zug {n}: {problem}',
  'error.no-board': 'Der Spielplan von {game} ist nicht geladen. Importiere crossways/elements/{game}.',
  'error.src':
    '{url} ließ sich nicht laden ({problem}). Prüfe die Adresse, ihre CORS-Header und das connect-src der Seite.',
  'error.chunk': 'Ein Teil des Spiels wurde nicht geladen. Prüfe die Verbindung.',
  'error.link': 'Die Partie in diesem Link ist beschädigt. Prüfe, ob der ganze Link kopiert wurde.',
  'error.old-browser':
    'Dieser Browser ist zu alt für das Spiel. Es braucht Chrome oder Edge 123, Firefox 120 oder Safari 17.5.',
  'error.page':
    'Auf dieser Seite ist etwas fehlgeschlagen ({problem}). Vielleicht hat ein anderes Skript etwas verändert, das das Spiel braucht.',
  'error.drawing':
    'Der Spielplan lässt sich auf dieser Seite nicht zeichnen ({problem}). Vielleicht hat ein anderes Skript etwas verändert, das er braucht.',
} satisfies Messages;
