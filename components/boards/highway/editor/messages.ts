import type { Messages } from '../../../../src/text/format.js';

export const EDITOR_MESSAGES: Messages = {
  'highway.editor.pages': 'What to edit',
  'highway.editor.highways': 'Roads',
  'highway.editor.city': 'City',
  'highway.editor.missions': 'Missions',
  'highway.editor.keys': 'Arrows: move the piece. Enter: add a road. N: next piece. Delete: remove. V: plan.',
  'highway.editor.help.open': 'Tap where the next road ends. Drag a post to move it.',
  'highway.editor.help.closed': 'No road leads on from here. Tap another post, or drag this one.',
  'highway.editor.help.city': 'Part of the city is enough. Tap an object to move or remove it.',
  'highway.editor.help.object': 'Tap where the {object:highway.object} stands.',
  'highway.editor.piece': 'Piece',
  'highway.editor.post': '{owner:seat} {number}: {kind:highway.post}, height {height}',
  'highway.editor.object': '{object:highway.object} {number}',
  'highway.editor.add-road': 'Add a road',
  'highway.editor.add': 'Add',
  'highway.editor.car': 'Car {number}',
  'highway.editor.unknown': 'Not known',
  'highway.editor.in-run': 'Has scored in a run',
  'highway.editor.loop': 'Loop: {object}',
  'highway.editor.matches': 'Matches',
  'highway.editor.to-pick': 'Cars still to pick',
  'highway.editor.out': '{seat:seat} is out',
  'highway.editor.left':
    '{seat:seat}: score {score}. Left: {cars} {cars|car|cars}, {roads} {roads|road|roads}, {grey} grey, {yellow} yellow.',
};
