import { onLanguage, say, startPage } from '../frame/page.js';
import { loadWidgets } from '../frame/widgets.js';
import { ANNOTATED_GAMES } from './games.js';
import { TEXTS } from './texts.js';

startPage(TEXTS);
onLanguage(() => {
  for (const [game, annotate] of Object.entries(ANNOTATED_GAMES))
    Object.assign(document.getElementById(`${game}-game`)!, { record: annotate(say) });
});
loadWidgets();
