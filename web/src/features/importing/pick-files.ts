export function pickFiles(onPicked: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  // iOS may collect an input that is not in the page while its picker is open.
  document.body.append(input);
  for (const type of ["change", "cancel"]) input.addEventListener(type, () => input.remove());
  input.addEventListener("change", () => void onPicked([...(input.files ?? [])]));
  input.click();
}
