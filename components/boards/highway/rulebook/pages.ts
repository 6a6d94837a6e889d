import type { TemplateResult } from 'lit';
import { OBJECT_KINDS } from '../../../../src/games/highway/names.js';
import type { HighwayObject } from '../../../../src/games/highway/types.js';
import type { Options } from '../../../../src/types.js';
import { addCatalogue } from '../../../text/language.js';
import type { RulesPage, Translate } from '../../contract.js';
import { missionsAmong } from '../panels.js';
import { scenePicture, type StagedPost } from '../pictures.js';
import { RULEBOOK_MESSAGES } from './messages.js';

addCatalogue('highway-rulebook', RULEBOOK_MESSAGES);

const CITY: HighwayObject[] = [
  { kind: 'building', x: 32, y: 60, radius: 4 },
  { kind: 'tower', x: 52, y: 46, radius: 3 },
  { kind: 'rainbow', x: 63, y: 64, radius: 6 },
  { kind: 'airport', x: 97, y: 54, radius: 8 },
  { kind: 'green', x: 86, y: 76, radius: 8 },
];

export function rules(t: Translate, options: Options): RulesPage[] {
  const page = (name: string, picture: TemplateResult, ...more: string[]): RulesPage => ({
    title: t(`highway.rules.${name}`),
    text: [t(`highway.rules.${name}.text`), ...more].join(' '),
    picture,
  });
  const withMissions = options.mode === 'missions';
  const missions = missionsAmong(options.city === 'none' ? [] : OBJECT_KINDS).map(
    ([name, points]) => `\n${t(`highway.mission.${name}`)} +${points} · ${t(`highway.how.${name}`)}`,
  );
  const ending = t(withMissions ? 'highway.rules.most-points' : 'highway.rules.last-car');
  const finish = !withMissions && options.finish === 'cars' ? [t('highway.rules.most-cars')] : [];
  // prettier-ignore
  const climb: StagedPost[] = [[31, 68, 0], [49, 60, 1, 1], [69, 58, 2], [88, 64, 1]];
  // prettier-ignore
  const pages = [
    page('build', scenePicture([climb], climb.map(([x, y, height]) => [x, y, height, `${height}`]))),
    page('cars', scenePicture(
      [[[38, 60, 2], [60, 60, 3, 1], [82, 60, 2, 1]], [[42, 74, 0], [50, 44, 1]], [[67, 72, 4], [77, 52, 3]]],
      [[41, 60, 3, '△ +1'], [88, 60, 3, '▽ +1']],
    ), t(`highway.rules.${options.crossing}`), t('highway.rules.gap')),
    page('junction', scenePicture(
      [[[32, 62, 1], [52, 58, 4], [72, 48, 5], [68, 70, 3, 0, 2]]],
      [[44, 58, 4, t('highway.do.junction')]],
    )),
    page('exit', scenePicture([[[40, 60, 2], [60, 60, 1], [80, 68, 0, 1]]], [[74, 65, 2, `${t('highway.do.exit')} +1`]]), t('highway.rules.supplies'), ending, ...finish),
  ];
  // prettier-ignore
  const city = scenePicture([[[24, 74, 2], [43, 68, 3, 1], [36, 48, 4, 1], [18, 56, 3, 1], [38, 80, 2], [60, 74, 1], [66, 54, 2, 1], [80, 44, 1], [97, 52, 0, 1]]], [], CITY, 3.3);
  if (options.city !== 'none')
    pages.splice(3, 0, page('city', city, ...(options.city === 'players' ? [t('highway.rules.placing')] : [])));
  if (withMissions) pages.push(page('missions', options.city === 'none' ? pages[1].picture : city, ...missions));
  return pages;
}
