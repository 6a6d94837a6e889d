import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.editor.pages': 'Que modifier',
  'highway.editor.highways': 'Routes',
  'highway.editor.city': 'Ville',
  'highway.editor.missions': 'Missions',
  'highway.editor.keys':
    'Flèches : déplacer l’élément. Entrée : ajouter une route. N : élément suivant. Suppr : retirer. V : plan.',
  'highway.editor.help.open':
    'Touchez l’endroit où finit la prochaine route. Faites glisser un support pour le déplacer.',
  'highway.editor.help.closed': 'Aucune route ne part d’ici. Touchez un autre support, ou faites glisser celui-ci.',
  'highway.editor.help.city': 'Une partie de la ville suffit. Touchez un élément pour le déplacer ou le retirer.',
  'highway.editor.help.object': 'Touchez l’endroit où se trouve {object:highway.object}.',
  'highway.editor.piece': 'Élément',
  'highway.editor.post': '{owner:seat} {number} : {kind:highway.post}, hauteur {height}',
  'highway.editor.object': '{object:highway.object} {number}',
  'highway.editor.add-road': 'Ajouter une route',
  'highway.editor.add': 'Ajouter',
  'highway.editor.car': 'Voiture {number}',
  'highway.editor.unknown': 'Inconnue',
  'highway.editor.in-run': 'A compté dans une série',
  'highway.editor.loop': 'Boucle : {object}',
  'highway.editor.matches': 'Paires',
  'highway.editor.to-pick': 'Voitures à choisir',
  'highway.editor.out': '{seat:seat} est hors jeu',
  'highway.editor.road': 'Route {number} de {owner:seat}',
  'highway.doubt.on-object': 'Un support de {seat:seat} touche {object:highway.object}. Est-il bien placé ?',
  'highway.doubt.crowded': 'Un support de {seat:seat} touche un autre support ou une route. Est-il bien placé ?',
  'highway.doubt.through': 'Une route de {seat:seat} traverse {object:highway.object}. Est-elle bien placée ?',
  'highway.doubt.level': 'Deux routes se croisent à la même hauteur. Leurs piliers sont-ils justes ?',
  'highway.doubt.overlap': 'Un autre élément de la ville recouvre {object:highway.object}.',
  'highway.doubt.cars':
    'Une route de {seat:seat} a {count} {count|voiture|voitures}, plus que ses croisements n’en rapportent.',
  'highway.doubt.exit': 'Une sortie rapporte une voiture. En manque-t-il une sur celle de {seat:seat} ?',
  'highway.doubt.no-car': 'La plus récente de ces deux routes a gagné une voiture en croisant. En manque-t-il une ?',
  'highway.doubt.mission': '{seat:seat} a une mission qu’aucune route de la table n’a pu remplir.',
  'highway.doubt.run': 'Une route de {seat:seat} compte dans une série, mais n’a pas de voiture.',
  'highway.doubt.turn':
    'Est-ce bien à {seat:seat}, avec {count} {count|route|routes} contre {other} pour {rival:seat} ?',
  'highway.editor.left':
    '{seat:seat} : score {score}. Reste : {cars} {cars|voiture|voitures}, {roads} {roads|route|routes}, {grey} {grey|grise|grises}, {yellow} {yellow|jaune|jaunes}.',
} satisfies Messages;
