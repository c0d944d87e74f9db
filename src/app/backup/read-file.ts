import { decodeUnicode } from '../../core/text.ts';

export const MAX_BACKUP_BYTES = 50_000_000;

const TOO_LARGE = 'over the limit of 50 MB';

/** Stops reading at the limit, so that a small file cannot unpack into a huge one. */
async function unpack(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw new Error('The compressed file is cut short or damaged.');
    });
    if (!value) return new Blob(chunks);
    size += value.length;
    if (size > MAX_BACKUP_BYTES) {
      void reader.cancel();
      throw new Error(`Unpacked, the file is ${TOO_LARGE}.`);
    }
    chunks.push(value);
  }
}

/** A backup file's text, whether it is plain or gzipped. Throws an Error naming the cause. */
export async function readBackupFile(file: Blob): Promise<string> {
  if (file.size > MAX_BACKUP_BYTES) throw new Error(`The file is ${TOO_LARGE}.`);
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const plain = first === 0x1f && second === 0x8b ? await unpack(file) : file;
  const text = decodeUnicode(new Uint8Array(await plain.arrayBuffer()));
  // Guessing could change a seed's letters, and with them its game.
  if (text === undefined)
    throw new Error('The file is not Unicode text. If it is a backup, save it as UTF-8.');
  return text;
}
