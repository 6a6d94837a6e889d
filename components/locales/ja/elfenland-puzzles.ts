import type { Messages } from '../../../src/text/format.js';

export default {
  'puzzle.title.markers': 'マーカーを{count}個取ろう',
  'puzzle.title.points': '{count}点で終えよう',
  'puzzle.goal.markers': 'あなたは{seat:seat}です。今の手札を使い、1回の旅でマーカーを{count}個獲得してください。',
  'puzzle.goal.points':
    'あなたは{seat:seat}です。最後の旅を{count}点で終えてください。得点はマーカーの数から、町カードの町までの区間数を引いたものです。',
  'puzzle.hint.end': '最善の旅程のひとつは{town:elfenland.town}で終わります',
  'puzzle.hint.start': 'まず{town:elfenland.town}へ向かいましょう',
  'puzzle.hint.stay': '今の町にとどまるより良い旅程はありません',
  'puzzle.short.markers':
    '{n}区間目で{town:elfenland.town}へ行くと、取れるマーカーは{other}個ではなく最大{count}個です',
  'puzzle.short.points': '{n}区間目で{town:elfenland.town}へ行くと、最終得点は{other}点ではなく最大{count}点です',
  'puzzle.short.stop': '旅を終えるのが早すぎます。この手札ならもっと進めます',
} satisfies Messages;
