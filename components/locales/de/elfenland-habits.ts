import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.habit.short-journey': 'Erreichbare Steine liegen lassen',
  'elfenland.habit.short-journey.advice':
    'Probiere vor der Abreise mehr als einen Weg. Flüsse, Karawanen und Umkehren können je eine Stadt mehr bringen.',
  'elfenland.habit.stranded': 'Eine Stadt abhängen',
  'elfenland.habit.stranded.advice':
    'Ein Stein, dessen Nachbarn du alle eingesammelt hast, kostet später eine eigene Reise. Räume eine Ecke der Karte ab, bevor du sie verlässt.',
  'elfenland.habit.spent-cards': 'Karten für wenig ausgeben',
  'elfenland.habit.spent-cards.advice':
    'Behaltene Karten nimmst du in die nächste Runde mit. Lass eine teure letzte Etappe aus, und wähle den billigeren von zwei Wegen.',
  'elfenland.habit.town-card': 'Fern der Zielstadt enden',
  'elfenland.habit.town-card.advice':
    'In der letzten Runde kostet jede Etappe zwischen deinem Stiefel und deiner Zielstadt einen Punkt. Plane diese Reise vom Ende her.',
  'elfenland.habit.early-pass': 'Passen, statt ein Plättchen zu legen',
  'elfenland.habit.early-pass.advice':
    'Die Planung endet, sobald alle nacheinander passen. Lege zuerst die Plättchen, die du brauchst.',
  'elfenland.habit.idle-counter': 'Plättchen abseits der Route legen',
  'elfenland.habit.idle-counter.advice':
    'Plane zuerst die ganze Reise. Lege dann Plättchen, die sie verbinden, auf Wege, die deine Karten bezahlen können.',
  'elfenland.habit.dear-counter': 'Die eigene Reise unnötig verteuern',
  'elfenland.habit.dear-counter.advice':
    'Dieselben Städte sind oft mit weniger Karten zu erreichen. Sieh in die Kosten, und lege jedes Plättchen dorthin, wo es nur eine Karte kostet.',
  'elfenland.habit.obstacle': 'Das Hindernis zur falschen Zeit',
  'elfenland.habit.obstacle.advice':
    'Du hast ein Hindernis für die ganze Partie. Setze es auf einen Weg, den ein Gegner braucht und du nicht, sobald deine eigenen liegen.',
  'elfenland.habit.no-cards': 'Plättchen ohne passende Karten nehmen',
  'elfenland.habit.no-cards.advice':
    'Ein Plättchen nützt dir vor allem mit Karten seiner Art. Sieh vor der Wahl auf deine Hand.',
} satisfies Messages;
