import type { Texts } from '../../contract.js';
import { PLAYOUT_DEPTH } from './playouts.js';

export default {
  'tradeways.paths': {
    en: 'Tradeways: resolve the paths and prices after each legal move',
    de: 'Tradeways: Wege und Preise nach jedem erlaubten Zug bestimmen',
    fr: 'Tradeways : chemins et prix après chaque coup permis',
    ja: 'Tradeways：すべての合法手について道と価格を計算',
    'zh-Hant': 'Tradeways：算出每個合法棋步之後的路線與價格',
  },
  'tradeways.playouts': {
    en: `Tradeways: random playouts of up to ${PLAYOUT_DEPTH} moves`,
    de: `Tradeways: Zufallspartien von bis zu ${PLAYOUT_DEPTH} Zügen`,
    fr: `Tradeways : parties aléatoires de ${PLAYOUT_DEPTH} coups au plus`,
    ja: `Tradeways：最大${PLAYOUT_DEPTH}手のランダムプレイアウト`,
    'zh-Hant': `Tradeways：最多 ${PLAYOUT_DEPTH} 步的隨機模擬對局`,
  },
  'growth.tall-column': {
    en: 'paths and prices after each move, in a column of ten times the rows',
    de: 'Wege und Preise nach jedem Zug, bei zehnmal so vielen Reihen',
    fr: 'chemins et prix après chaque coup, avec dix fois plus de rangs',
    ja: '段数が10倍の列で、各手のあとの道と価格',
    'zh-Hant': '列數多十倍時，每步之後的路線與價格',
  },
  'growth.tall-board': {
    en: 'following the path from every row, with ten times the rows',
    de: 'dem Weg aus jeder Reihe folgen, bei zehnmal so vielen Reihen',
    fr: 'suivre le chemin de chaque rang, avec dix fois plus de rangs',
    ja: '段数が10倍のとき、すべての段から道をたどる',
    'zh-Hant': '列數多十倍時，從每一列追蹤路線',
  },
} satisfies Texts;
