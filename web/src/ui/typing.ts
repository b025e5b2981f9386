/** Applies what is being typed in a box, as leaving the box would. The caret stays where it is. */
export function commitTyping(): void {
  const box = document.activeElement;
  if (!(box instanceof HTMLInputElement) || box.closest("dialog")) return;
  box.blur();
  box.focus({ preventScroll: true });
}
