/** Text for a label, where VS Code would otherwise draw a shell's `$(date)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w-]+(~\w+)?\)/g, "\\$&");
}
