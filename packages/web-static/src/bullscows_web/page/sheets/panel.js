// A plugin's dialog about a finished game.

import { say } from "../engine/wording.js";
import { loadModule } from "../runtime.js";
import { closeDialog, openDialog } from "../ui/dialog.js";

/** @import { View } from "../engine/game.js" */

/**
 * @param {string} name
 * @param {number} module
 * @param {View} view
 */
export async function open(name, module, view) {
  const { show } = await loadModule(module);
  try {
    await show(openDialog(say(`${name}.title`)), view);
  } catch (error) {
    closeDialog();
    throw error;
  }
}
