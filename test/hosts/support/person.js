// What a person does in a page or a frame with one widget.

export const named = (page, name) => page.getByRole('button', { name, exact: true }).filter({ visible: true }).last();

/** By keyboard and after another key, since a second press straight after the first is ignored. */
export async function press(page, name) {
  await named(page, name).press('Shift');
  await named(page, name).press('Enter');
}

/** Presses a button of the toolbar, or of its menu. */
export async function useTool(page, name) {
  await named(page, 'Menu').waitFor();
  if ((await named(page, name).count()) === 0) await press(page, 'Menu');
  await press(page, name);
}

export const says = (page, part, text) => page.locator(`[part~="${part}"]`).filter({ hasText: text }).first().waitFor();

export async function openFile(page, record) {
  await useTool(page, 'Share');
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(record)) };
  await page.locator('dialog [type=file]').setInputFiles(file);
  await page.locator('dialog').waitFor({ state: 'detached' });
}
