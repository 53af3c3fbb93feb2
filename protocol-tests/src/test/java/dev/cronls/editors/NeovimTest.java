package dev.cronls.editors;

/** The Neovim on the PATH, which on Debian 12 is 0.7, the oldest supported. */
class NeovimTest extends EditorContract {
  @Override
  Editor editor() {
    return Editor.neovim("nvim");
  }
}
