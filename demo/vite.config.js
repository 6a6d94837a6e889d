import { defineConfig } from 'vite';
import { classicScripts, frame, widget } from './plugins.js';

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  appType: 'mpa',
  plugins: [frame(), widget(), classicScripts()],
  build: {
    cssCodeSplit: false,
    modulePreload: false,
    // The planner holds the engine and five languages, and a classic script cannot be split.
    chunkSizeWarningLimit: 1000,
    // Only Vite's helper for loading chunks reads `import.meta`, and there are no chunks.
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { format: 'iife' },
      transform: { define: { 'import.meta': '{}' } },
    },
  },
});
