export const NOT_COPIED = 'This browser would not copy it. The text is selected for you.';

/** Resolves to whether the text was copied. If it was not, the field shows it, selected, instead. */
export async function copyOrSelect(text: string, field: HTMLTextAreaElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (field && !field.value.includes(text)) field.value = text;
    field?.focus();
    field?.select();
    return false;
  }
}
