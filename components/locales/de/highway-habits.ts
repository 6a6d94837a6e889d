import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.habit.grey': 'Grau geht aus',
  'highway.habit.grey.advice':
    'Ein Pfeiler kostet so viele graue Teile, wie er hoch ist, und wer nicht bauen kann, scheidet aus. Baue nur höher, wenn es mehr einbringt.',
  'highway.habit.dead-end': 'Den letzten Pfeiler schließen',
  'highway.habit.dead-end.advice':
    'Eine Ausfahrt beendet ihren Zweig. Baue zuerst einen Abzweig, damit ein anderer Pfeiler offen bleibt.',
  'highway.habit.missed-cars': 'Mögliche Autos übersehen',
  'highway.habit.missed-cars.advice':
    'Probiere vor dem Bauen an jedem offenen Pfeiler beide Richtungen aus, und suche Straßen mit △ oder ▽.',
  'highway.habit.missed-mission': 'Missionen übersehen',
  'highway.habit.missed-mission.advice':
    'Missionen bringen Punkte zusätzlich zu den Autos. Sieh sie dir vor dem Bauen an.',
  'highway.habit.open-roads': 'Dem Gegner Autos überlassen',
  'highway.habit.open-roads.advice':
    'Jede neue Straße kann deinen Gegnern Autos bringen. Lege sie so, dass sie von ihren offenen Pfeilern aus nicht zu kreuzen ist.',
  'highway.habit.no-plan': 'Das nächste Auto nicht vorbereiten',
  'highway.habit.no-plan.advice':
    'Beende deine Straße in Reichweite einer gegnerischen, und in einer Höhe, aus der du sie im nächsten Zug kreuzen kannst.',
} satisfies Messages;
