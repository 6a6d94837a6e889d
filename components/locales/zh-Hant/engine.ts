import type { Messages } from '../../../src/text/format.js';

export default {
  'seat.0': '紅方',
  'seat.1': '藍方',
  'seat.2': '綠方',
  'seat.3': '紫方',
  'seat.4': '橙方',
  'seat.5': '青方',

  'move.game-over': '對局已結束',
  'move.not-your-turn': '輪到{turn:seat}，這個視角看不到其走法',

  // `expected` and `problem` are English phrases, so these leave them out.

  'data.too-deep': '資料包含自身，或超過 {limit} 層。請傳入一般的 JSON。',

  'record.empty': '棋譜是空的。請檢查檔案。',
  'record.too-long': '棋譜最多 {limit} 步，這份有 {count} 步。',
  'record.too-big': '棋譜超過 1 MB。請檢查檔案或縮短註解。',
  'format.newer': '這是格式 {format}，此版本只能讀取格式 {newest}。請更新 Crossways。',
  'option.unknown': '沒有選項 {name}。選項有 {known}。',
  'view.not-to-move': '未輪到這個座位。請傳入座位 {turn} 的視角。',

  'engine.disposed': '引擎已關閉。請重新建立。',
  'engine.policy': "頁面的內容安全政策禁止 WebAssembly。請在 script-src 加入 'wasm-unsafe-eval'。",
  'engine.no-simd': '瀏覽器缺少 WebAssembly SIMD。請更新瀏覽器。',
  'engine.failed': '引擎已停止（{problem}）。請再試一次。',
  'engine.busy': '已有兩個搜尋進行中。請等其中一個結束。',
} satisfies Messages;
