import type { Messages } from '../../../src/text/format.js';

export default {
  'puzzle.title.markers': 'Hole {count} {count|Stein|Steine}',
  'puzzle.title.points': 'Erreiche {count} {count|Punkt|Punkte}',
  'puzzle.goal.markers':
    'Du bist {seat:seat}. Hole mit deinen Handkarten {count} {count|Stein|Steine} auf einer Reise.',
  'puzzle.goal.points':
    'Du bist {seat:seat}. Beende deine letzte Reise mit {count} {count|Punkt|Punkten}: deine Steine, minus 1 pro Etappe bis zu deiner Zielstadt.',
  'puzzle.hint.end': 'Eine der besten Reisen endet in {town:elfenland.town}',
  'puzzle.hint.start': 'Brich nach {town:elfenland.town} auf',
  'puzzle.hint.stay': 'Keine Reise ist besser, als zu bleiben, wo du bist',
  'puzzle.short.markers':
    'Nach Etappe {n} (bis {town:elfenland.town}) reichen deine Karten höchstens für {count} {count|Stein|Steine} statt {other}',
  'puzzle.short.points':
    'Nach Etappe {n} (bis {town:elfenland.town}) erreichst du höchstens {count} {count|Punkt|Punkte} statt {other}',
  'puzzle.short.stop': 'Du hältst zu früh an: Mit diesen Karten kommst du weiter',
} satisfies Messages;
