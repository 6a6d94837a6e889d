import type { Messages } from '../../../src/text/format.js';

export default {
  'study.title': '{game} · 検討盤',
  'study.back': 'ゲームに戻る',
  'study.empty': 'どのプレイヤーの手も動かせます。別の手を選ぶと変化手順になります。',
  'study.variation': '変化',
  'study.actions': 'この局面',
  'study.note': 'メモを書く',
  'study.note.title': 'メモ',
  'study.note.save': '保存',
  'study.arrows': '矢印を描く',
  'study.arrows.how': '手を選ぶと矢印が付き、もう一度選ぶと消えます。',
  'study.arrows.clear': 'すべて消す',
  'study.promote': 'この変化を繰り上げる',
  'study.delete': 'この手以降を削除',
  'study.undo': '元に戻す',
  'study.deleted': 'この手と、それ以降の手を削除しました。',

  'study.supposes.random': 'この手順は、非公開の部分の配られ方を1通り仮定しています。',
  'study.supposes.actual': 'この手順は、どのプレイヤーも知らなかった実際の配られ方を前提にしています。',
  'study.supposes.view': '{seat:seat}にしか見えない情報は、すべて仮定です。',

  'study.edit': '局面を編集',
  'study.edit.done': '完了',

  'study.publish': 'この局面を掲載',
  'study.publish.caption': '説明文',
  'study.publish.html': 'HTMLをコピー',
  'study.publish.how': 'Crosswaysを読み込むページに貼り付けてください。',
  'study.publish.png': '画像で保存',
  'study.publish.svg': 'SVGで保存',
  'study.publish.copied': 'コピーしました。',
  'study.publish.by-hand': '枠の中からコピーしてください。',
  'study.publish.no-image': 'このページでは画像を作成できません。SVGで保存してください。',
} satisfies Messages;
