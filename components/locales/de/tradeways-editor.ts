import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.editor.pages': 'Was du ändern willst',
  'tradeways.editor.cards': 'Karten',
  'tradeways.editor.deck': 'Stapel',
  'tradeways.editor.card': 'Karte',
  'tradeways.editor.card-at': '{place} bis {top}',
  'tradeways.editor.up': 'Nach oben',
  'tradeways.editor.down': 'Nach unten',
  'tradeways.editor.add-above': 'Karte oben an die Spalte anlegen',
  'tradeways.editor.add-below': 'Karte unten an die Spalte anlegen',
  'tradeways.editor.cards-help': 'Tippe auf eine Karte, um sie zu ändern, oder auf ein +, um eine anzulegen.',
  'tradeways.editor.cube': 'Reihe {row}: Ware',
  'tradeways.editor.exit': 'Reihe {row}: führt zu Reihe',
  'tradeways.editor.face-up': 'Offen',
  'tradeways.editor.face-down': 'Verdeckt',
  'tradeways.editor.seat': 'Spieler',
  'tradeways.editor.pawn': 'Figur',
  'tradeways.editor.start': 'Start',
  'tradeways.editor.pawn-help': 'Tippe auf das Feld, auf dem {seat:seat} steht.',
  'tradeways.editor.idle': 'Züge seit dem letzten Handel',
} satisfies Messages;
