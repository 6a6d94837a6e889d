import type { Messages } from '../../../src/text/format.js';

export default {
  'study.title': '{game} · 研究棋盤',
  'study.back': '回到對局',
  'study.empty': '可替任何一方走棋。走不同的一步就會開出變化。',
  'study.variation': '變化',
  'study.actions': '這個局面',
  'study.note': '寫註解',
  'study.note.title': '註解',
  'study.note.save': '儲存',
  'study.arrows': '畫箭頭',
  'study.arrows.how': '選一步即可畫出箭頭，再選一次則移除。',
  'study.arrows.clear': '清除',
  'study.promote': '提升這個變化',
  'study.delete': '從這步起刪除',
  'study.undo': '復原',
  'study.deleted': '已刪除這一步和之後的所有著法。',

  'study.supposes.random': '這個變化假設了隱藏部分的一種發牌結果。',
  'study.supposes.actual': '這個變化採用實際的發牌結果，當時沒有玩家知道。',
  'study.supposes.view': '只有{seat:seat}看得到的部分都是假設的。',

  'study.edit': '擺設局面',
  'study.edit.done': '完成',

  'study.publish': '發布這個局面',
  'study.publish.caption': '圖說',
  'study.publish.html': '複製 HTML',
  'study.publish.how': '貼到任何載入 Crossways 的頁面即可。',
  'study.publish.png': '存成圖片',
  'study.publish.svg': '存成 SVG',
  'study.publish.copied': '已複製。',
  'study.publish.by-hand': '請從方框複製。',
  'study.publish.no-image': '這個頁面不允許產生圖片。請存成 SVG。',
} satisfies Messages;
